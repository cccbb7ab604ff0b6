title: Feature-engine does not recognise the string columns of pandas 3
when: {feature-engine: "<1.9.4", pandas: ">=3"}
breaks: main
uses: [feature_engine.encoding, feature_engine.imputation.CategoricalImputer]
symptom: "UnboundLocalError: cannot access local variable 'is_cat' where it is not associated with a value"
date: 2026-01-21
references: [https://pandas.pydata.org/pandas-docs/stable/whatsnew/v3.0.0.html]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: |
    import pandas
    from feature_engine.encoding import OneHotEncoder
    OneHotEncoder().fit(pandas.DataFrame({"letter": ["a", "b"]}))
  fails: [[feature-engine==1.9.3, pandas==3.0.0]]
  passes: [[feature-engine==1.9.3, pandas==2.3.3], [feature-engine==1.9.4, pandas==3.0.0, as_of==2026-03-02]]
verified: {date: 2027-01-02, digest: "1e804879e08818f2"}
