title: Patsy hands the string dtype of pandas 3 to NumPy
when: {patsy: "<1.0.2", pandas: ">=3"}
breaks: feature
uses: ["patsy pandas ~C(", "statsmodels.formula.api pandas ~C("]
symptom: "TypeError: Cannot interpret '<StringDtype(storage='python', na_value=nan)>' as a data type"
date: 2026-01-21
references: [https://pandas.pydata.org/pandas-docs/stable/whatsnew/v3.0.0.html]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: |
    import pandas, patsy
    patsy.dmatrix("C(word)", pandas.DataFrame({"word": ["a", "b"]}))
  fails: [[patsy==1.0.1, pandas==3.0.0]]
  passes: [[patsy==1.0.1, pandas==2.3.3], [patsy==1.0.3, pandas==3.0.0, as_of==2026-09-01]]
verified: {date: 2027-01-02, digest: "6f127111dc61fc2c"}
