title: WFDB indexes a table by a string array in a way that pandas 3 refuses
when: {wfdb: "<4.3.1", pandas: ">=3"}
breaks: import
symptom: "TypeError: The parameter \"keys\" may be a column key, one-dimensional array, or a list containing only"
date: 2026-01-21
references: [https://pandas.pydata.org/pandas-docs/stable/whatsnew/v3.0.0.html]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: import wfdb
  fails: [[wfdb==4.3.0, pandas==3.0.0]]
  passes: [[wfdb==4.3.0, pandas==2.3.3], [wfdb==4.3.1, pandas==3.0.0, as_of==2026-02-06]]
verified: {date: 2027-01-02, digest: "2966ac5bee908e24"}
