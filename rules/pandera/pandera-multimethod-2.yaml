title: Pandera dispatches its checks with multimethod.overload, which multimethod 2 removed
when: {pandera: ">=0.14,<0.22", multimethod: ">=2"}
breaks: main
uses: ["pandera"]
symptom: ["ImportError: cannot import name 'overload' from 'multimethod'", "You should not call an overloaded function"]
date: 2024-12-27
references: [https://github.com/unionai-oss/pandera/issues/1891, https://github.com/unionai-oss/pandera/issues/1968]
reproduce:
  python: "3.11"
  as_of: 2024-12-30
  with: ["numpy<2"]
  probe: |
    import pandas, pandera
    pandera.DataFrameSchema({"n": pandera.Column(int, pandera.Check.gt(0))}).validate(pandas.DataFrame({"n": [1]}))
  fails: [[pandera==0.21.1, multimethod==2.0], [pandera==0.14.1, multimethod==2.0]]
  passes:
    - [pandera==0.13.4, multimethod==2.0]
    - [pandera==0.22.0, multimethod==2.0]
    - [pandera==0.21.1, multimethod==1.12]
verified: {date: 2027-01-02, digest: "5c45c05f1fecf355"}
