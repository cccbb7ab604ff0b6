title: pandas-profiling before 3.4 imports DataError from where pandas 1.5 no longer has it
when: {pandas-profiling: "<3.4", pandas: ">=1.5"}
breaks: import
symptom: "cannot import name 'DataError' from 'pandas.core.base'"
date: 2022-09-19
references: [https://pandas.pydata.org/docs/whatsnew/index.html]
advice: The project is now called ydata-profiling.
reproduce:
  python: "3.10"
  as_of: 2022-10-25
  with: [setuptools]
  probe: import pandas_profiling
  fails: [[pandas-profiling==3.2.0, pandas==1.5.0]]
  passes: [[pandas-profiling==3.4.0, pandas==1.5.0], [pandas-profiling==3.2.0, pandas==1.4.4]]
verified: {date: 2027-01-02, digest: "12e9ec5551e78b59"}
