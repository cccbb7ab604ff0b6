title: gower hands the string dtype of pandas 3 to np.issubdtype
when: {gower: "*", pandas: ">=3"}
breaks: main
uses: ["gower pandas"]
symptom: "TypeError: Cannot interpret '<StringDtype"
date: 2026-01-21
references: [https://pandas.pydata.org/pandas-docs/stable/whatsnew/v3.0.0.html]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: |
    import gower, pandas
    gower.gower_matrix(pandas.DataFrame({"word": ["a", "b"], "n": [1.0, 2]}))
  fails: [[gower==0.1.2, pandas==3.0.0]]
  passes: [[gower==0.1.2, pandas==2.3.3]]
verified: {date: 2027-01-02, digest: "091dc81a60898e33"}
