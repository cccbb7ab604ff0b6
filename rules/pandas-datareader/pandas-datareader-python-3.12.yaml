title: pandas-datareader imports distutils, which Python 3.12 removed
when: {pandas-datareader: "<0.11", python: ">=3.12", setuptools: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'distutils'"
date: 2023-10-02
references: [https://github.com/pydata/pandas-datareader/issues/992]
reproduce:
  python: "3.12"
  as_of: 2023-10-16
  with: [pandas<3, setuptools]
  probe: import pandas_datareader
  fails: [[pandas-datareader==0.10.0, python==3.12, no setuptools]]
  passes:
    - [pandas-datareader==0.10.0, python==3.11, no setuptools]
    - [pandas-datareader==0.11.0, python==3.12, no setuptools, as_of==2026-06-26]
    - [pandas-datareader==0.10.0, python==3.12]
verified: {date: 2027-01-02, digest: "53791c95c2fc637c"}
