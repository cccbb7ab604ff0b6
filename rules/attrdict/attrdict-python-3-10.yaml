title: attrdict imports Mapping from collections, where Python 3.10 no longer has it
when: {attrdict: "*", python: ">=3.10"}
breaks: import
symptom: "ImportError: cannot import name 'Mapping' from 'collections'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: import attrdict
  fails: [[attrdict==2.0.1]]
  passes: [[attrdict==2.0.1, python==3.9]]
verified: {date: 2027-01-02, digest: "4e7635f0a34f1c49"}
