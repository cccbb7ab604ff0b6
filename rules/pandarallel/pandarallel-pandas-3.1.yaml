title: pandarallel imports ExpandingGroupby, which pandas 3.1 renamed
when: {pandarallel: "*", pandas: ">=3.1"}
breaks: import
symptom: "ImportError: cannot import name 'ExpandingGroupby' from 'pandas.core.window.expanding'"
date: 2026-10-22
references: [https://pandas.pydata.org/docs/whatsnew/index.html]
reproduce:
  python: "3.12"
  as_of: 2026-11-05
  probe: import pandarallel
  fails: [[pandarallel==1.6.5, pandas==3.1.0]]
  passes: [[pandarallel==1.6.5, pandas==3.0.6]]
verified: {date: 2027-01-02, digest: "a33ef3864f800539"}
