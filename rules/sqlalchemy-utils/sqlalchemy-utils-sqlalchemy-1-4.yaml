title: SQLAlchemy-Utils before 0.37.2 imports _ColumnEntity from where SQLAlchemy 1.4 no longer has it
when: {sqlalchemy-utils: "<0.37.2", sqlalchemy: ">=1.4"}
breaks: import
symptom: "ImportError: cannot import name '_ColumnEntity' from 'sqlalchemy.orm.query'"
date: 2021-03-15
references: [https://docs.sqlalchemy.org/latest/changelog/index.html]
reproduce:
  python: "3.9"
  as_of: 2021-03-17
  probe: import sqlalchemy_utils
  fails: [[sqlalchemy-utils==0.36.5, sqlalchemy==1.4.0]]
  passes:
    - [sqlalchemy-utils==0.37.2, sqlalchemy==1.4.0, as_of==2021-05-07]
    - [sqlalchemy-utils==0.36.5, sqlalchemy==1.3.24, as_of==2021-04-01]
verified: {date: 2027-01-02, digest: "8645472bd3a2a8fc"}
