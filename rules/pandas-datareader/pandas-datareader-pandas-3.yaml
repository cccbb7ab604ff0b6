title: pandas-datareader calls deprecate_kwarg with the signature that pandas 3 changed
when: {pandas-datareader: "<0.11", pandas: ">=3"}
breaks: import
symptom: "TypeError: deprecate_kwarg() missing 1 required positional argument: 'new_arg_name'"
date: 2026-01-21
references: [https://github.com/pydata/pandas-datareader/issues/1005]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  with: [setuptools<81]
  probe: import pandas_datareader
  fails: [[pandas-datareader==0.10.0, pandas==3.0.0]]
  passes: [[pandas-datareader==0.10.0, pandas==2.3.3], [pandas-datareader==0.11.0, pandas==3.0.0, as_of==2026-06-26]]
verified: {date: 2027-01-02, digest: "89fa3f767823fb31"}
