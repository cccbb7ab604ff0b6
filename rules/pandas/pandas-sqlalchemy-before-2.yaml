title: pandas 2.2 and later take a SQLAlchemy 1.4 engine for a plain DB-API connection
when: {pandas: ">=2.2", sqlalchemy: "<2"}
breaks: feature
uses:
  - "sqlalchemy .to_sql"
  - "sqlalchemy pandas.read_sql"
  - "sqlalchemy pandas.read_sql_query"
  - "sqlalchemy pandas.read_sql_table"
symptom: "AttributeError: '...' object has no attribute 'cursor'"
date: 2024-01-20
references: [https://github.com/pandas-dev/pandas/issues/57137]
reproduce:
  python: "3.11"
  as_of: 2024-02-01
  probe: |
    import pandas, sqlalchemy
    pandas.read_sql("select 1", sqlalchemy.create_engine("sqlite://"))
  fails:
    - [pandas==3.1.2, sqlalchemy==1.4.54, as_of==2026-12-03]
    - [pandas==2.2.0, sqlalchemy==1.4.54, as_of==2024-09-08]
  passes: [[pandas==2.2.0, sqlalchemy==2.0.0], [pandas==2.1.4, sqlalchemy==1.4.54, as_of==2024-09-08]]
verified: {date: 2027-01-02, digest: "18e063a5bf476e6e"}
