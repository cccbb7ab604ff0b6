title: dataset before 1.6 passes bind=, which SQLAlchemy 2 no longer takes
when: {dataset: "<1.6", sqlalchemy: ">=2"}
breaks: main
uses: [dataset]
symptom: "TypeError: ...__init__() got an unexpected keyword argument 'bind'"
date: 2023-01-26
references: [https://github.com/pudo/dataset/commit/cea87af0b2c6]
reproduce:
  python: "3.10"
  as_of: 2023-01-28
  probe: |
    import dataset
    dataset.connect("sqlite://")["t"].insert({"a": 1})
  fails: [[dataset==1.5.2, sqlalchemy==2.0.0]]
  passes: [[dataset==1.6.0, as_of==2023-02-01], [dataset==1.5.2, sqlalchemy==1.4.54, as_of==2024-09-07]]
verified: {date: 2027-01-02, digest: "9fc914330c0eac77"}
