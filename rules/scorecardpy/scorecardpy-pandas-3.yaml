title: scorecardpy passes errors="ignore" to to_numeric, which pandas 3 removed
when: {scorecardpy: "*", pandas: ">=3"}
breaks: main
uses: [scorecardpy.woebin]
symptom: "ValueError: invalid error value specified"
date: 2026-01-21
references: [https://pandas.pydata.org/pandas-docs/stable/whatsnew/v3.0.0.html]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  with: [setuptools<81]
  probe: |
    import pandas, scorecardpy
    scorecardpy.woebin(pandas.DataFrame({"x": range(40), "y": [0, 1] * 20}), y="y", no_cores=1)
  fails: [[scorecardpy==0.1.9.7, pandas==3.0.0]]
  passes: [[scorecardpy==0.1.9.7, pandas==2.3.3]]
verified: {date: 2027-01-02, digest: "2063730470c2df0a"}
