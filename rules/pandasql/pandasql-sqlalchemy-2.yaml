title: pandasql sends plain strings through pandas 1, which SQLAlchemy 2 will not execute
when: {pandasql: "*", pandas: "<2", sqlalchemy: ">=2"}
breaks: main
uses: ["pandasql"]
symptom: "ObjectNotExecutableError: Not an executable object"
date: 2023-01-26
references: [https://github.com/yhat/pandasql/issues/102]
reproduce:
  python: "3.10"
  as_of: 2023-01-29
  with: ["numpy<2", setuptools]
  probe: |
    import pandas, pandasql
    pandasql.sqldf("select n from rows", {"rows": pandas.DataFrame({"n": [1]})})
  fails: [[pandasql==0.7.3, pandas==1.5.3, sqlalchemy==2.0.0]]
  passes:
    - [pandasql==0.7.3, pandas==2.0.0, sqlalchemy==2.0.0, as_of==2023-04-03]
    - [pandasql==0.7.3, pandas==1.5.3, sqlalchemy==1.4.54, as_of==2024-09-05]
verified: {date: 2027-01-02, digest: "75674b910928b5f1"}
