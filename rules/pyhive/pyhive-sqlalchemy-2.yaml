title: pyhive before 0.7 imports sqlalchemy.databases, which SQLAlchemy 2 removed
when: {pyhive: "<0.7", sqlalchemy: ">=2"}
breaks: feature
uses: [pyhive.sqlalchemy_hive, pyhive.sqlalchemy_presto, "~hive://", "~presto://", "~trino://"]
symptom: "ModuleNotFoundError: No module named 'sqlalchemy.databases'"
date: 2023-01-26
references: [https://github.com/dropbox/PyHive/pull/457]
reproduce:
  python: "3.10"
  as_of: 2023-01-28
  with: [requests]
  probe: import pyhive.sqlalchemy_presto
  fails: [[pyhive==0.6.5, sqlalchemy==2.0.0]]
  passes:
    - [pyhive==0.7.0, sqlalchemy==2.0.0, as_of==2023-08-19]
    - [pyhive==0.6.5, sqlalchemy==1.4.54, as_of==2024-09-07]
verified: {date: 2027-01-02, digest: "6d086ec7d9f430ca"}
