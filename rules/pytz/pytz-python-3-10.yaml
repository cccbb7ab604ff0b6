title: pytz before 2018.4 imports Mapping from collections, where Python 3.10 no longer has it
when: {pytz: "<2018.4", python: ">=3.10"}
breaks: import
symptom: "ImportError: cannot import name 'Mapping' from 'collections'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: import pytz
  fails: [[pytz==2018.3]]
  passes: [[pytz==2018.4], [pytz==2018.3, python==3.9]]
verified: {date: 2027-01-02, digest: "77de9e60b95512fc"}
