title: snowflake-sqlalchemy before 2.0 subclasses ORMSelectCompileState, which SQLAlchemy 2.1 made private
when: {snowflake-sqlalchemy: "<2", sqlalchemy: ">=2.1"}
breaks: main
uses: [snowflake.sqlalchemy, "~snowflake://"]
symptom: "AttributeError: module 'sqlalchemy.orm.context' has no attribute 'ORMSelectCompileState'"
date: 2026-09-24
references:
  - https://docs.sqlalchemy.org/latest/changelog/index.html
  - https://github.com/snowflakedb/snowflake-sqlalchemy/blob/main/DESCRIPTION.md
reproduce:
  python: "3.12"
  as_of: 2026-09-26
  probe: import snowflake.sqlalchemy
  fails: [[snowflake-sqlalchemy==1.10.2, sqlalchemy==2.1.0], [snowflake-sqlalchemy==1.11.1, sqlalchemy==2.1.0]]
  passes:
    - [snowflake-sqlalchemy==2.0.0, as_of==2026-10-21]
    - [snowflake-sqlalchemy==1.10.2, sqlalchemy==2.0.59, as_of==2026-12-06]
verified: {date: 2027-01-02, digest: "6b33977e3c8eb84e"}
