title: Altair cannot convert the string columns of pandas 3 data frames
when: {altair: "<5.1", pandas: ">=3"}
breaks: main
uses: ["altair.Chart pandas"]
symptom: "TypeError: Cannot interpret '<StringDtype(storage='python', na_value=nan)>' as a data type"
date: 2026-01-21
references: [https://pandas.pydata.org/pandas-docs/stable/whatsnew/v3.0.0.html]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: |
    import altair, pandas
    altair.Chart(pandas.DataFrame({"word": ["a"]})).mark_bar().to_dict()
  fails: [[altair==5.0.1, pandas==3.0.0]]
  passes: [[altair==4.2.2, pandas==2.3.3], [altair==5.1.0, pandas==3.0.0]]
verified: {date: 2027-01-02, digest: "ffdc0f79edb7f548"}
