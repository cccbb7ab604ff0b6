title: swifter passes convert_dtype to Series.apply, which pandas 3 hands on to the function
when: {swifter: "*", pandas: ">=3"}
breaks: main
uses: [".swifter"]
symptom: "got an unexpected keyword argument 'convert_dtype'"
date: 2026-01-21
references: [https://pandas.pydata.org/pandas-docs/stable/whatsnew/v3.0.0.html]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: |
    import pandas, swifter
    pandas.Series([1.5, 2]).swifter.apply(lambda n: int(n))
  fails: [[swifter==1.4.0, pandas==3.0.0]]
  passes: [[swifter==1.4.0, pandas==2.3.3]]
verified: {date: 2027-01-02, digest: "88200db49e2fcf23"}
