title: fastparquet cannot write the string columns of pandas 3
when: {fastparquet: "<2026.5", pandas: ">=3"}
breaks: main
uses: [fastparquet, "~fastparquet"]
symptom: "ValueError: Error converting column \"word\" to bytes using encoding UTF8. Original error: Unable to avoid"
date: 2026-01-21
references: [https://pandas.pydata.org/pandas-docs/stable/whatsnew/v3.0.0.html]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  with: [pyarrow]
  probe: |
    import fastparquet, pandas
    fastparquet.write("out.parquet", pandas.DataFrame({"word": ["a"]}))
  fails: [[fastparquet==2026.3.0, pandas==3.0.0, as_of==2026-03-20]]
  passes: [[fastparquet==2024.11.0, pandas==2.3.3], [fastparquet==2026.5.0, pandas==3.0.0, as_of==2026-05-18]]
verified: {date: 2027-01-02, digest: "43f9f50c7eb8b53a"}
