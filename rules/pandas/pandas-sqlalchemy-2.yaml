title: pandas 1 runs queries with Engine.execute, which SQLAlchemy 2 removed
when: {pandas: "<2", sqlalchemy: ">=2"}
breaks: feature
uses: ["sqlalchemy pandas.read_sql", "sqlalchemy pandas.read_sql_query"]
symptom: "AttributeError: '...Engine' object has no attribute 'execute'"
date: 2023-01-26
references: [https://github.com/pandas-dev/pandas/issues/51015]
reproduce:
  python: "3.10"
  as_of: 2023-02-09
  with: [numpy<2]
  probe: |
    import pandas, sqlalchemy
    pandas.read_sql("select 1", sqlalchemy.create_engine("sqlite://"))
  fails: [[pandas==1.5.3, sqlalchemy==2.0.0]]
  passes:
    - [pandas==1.5.3, sqlalchemy==1.4.54, as_of==2024-09-08]
    - [pandas==2.0.0, sqlalchemy==2.0.0, as_of==2023-04-06]
verified: {date: 2027-01-02, digest: "66bd85c3eeef245e"}
