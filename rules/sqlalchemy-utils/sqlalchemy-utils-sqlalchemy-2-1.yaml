title: SQLAlchemy-Utils before 0.43 subclasses ScalarAttributeImpl, which SQLAlchemy 2.1 made private
when: {sqlalchemy-utils: "<0.43", sqlalchemy: ">=2.1"}
breaks: import
symptom: "AttributeError: module 'sqlalchemy.orm.attributes' has no attribute 'ScalarAttributeImpl'"
date: 2026-09-24
references: [https://docs.sqlalchemy.org/latest/changelog/index.html]
reproduce:
  python: "3.12"
  as_of: 2026-09-26
  probe: import sqlalchemy_utils
  fails: [[sqlalchemy-utils==0.42.1, sqlalchemy==2.1.0]]
  passes:
    - [sqlalchemy-utils==0.43.0, sqlalchemy==2.1.0, as_of==2026-10-11]
    - [sqlalchemy-utils==0.42.1, sqlalchemy==2.0.59, as_of==2026-12-06]
verified: {date: 2027-01-02, digest: "6e7f45790475c4d1"}
