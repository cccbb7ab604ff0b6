title: numexpr 2.8.5 rejects the names that pandas gives to @variables in query and eval
when: {pandas: "<2.2.3", numexpr: ">=2.8.5,<2.8.6"}
breaks: feature
uses: [".query ~@", ".eval ~@"]
symptom: "ValueError: Expression ... has forbidden control characters"
date: 2023-08-06
references: [https://github.com/pandas-dev/pandas/issues/54452]
reproduce:
  python: "3.11"
  as_of: 2023-08-20
  probe: |
    import pandas
    least = 1
    pandas.DataFrame({"n": [1, 2]}).query("n > @least")
  fails: [[pandas==2.2.2, numexpr==2.8.5, as_of==2024-04-13], [pandas==2.0.3, numexpr==2.8.5]]
  passes:
    - [pandas==2.0.3, numexpr==2.8.4]
    - [pandas==2.0.3, numexpr==2.8.6, as_of==2023-09-15]
    - [pandas==2.2.3, numexpr==2.8.5, as_of==2024-09-23]
verified: {date: 2027-01-02, digest: "ae642dc78c79d061"}
