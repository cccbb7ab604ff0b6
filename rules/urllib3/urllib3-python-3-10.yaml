title: urllib3 before 1.23 imports Mapping from collections, where Python 3.10 no longer has it
when: {urllib3: "<1.23", python: ">=3.10"}
breaks: import
symptom: "ImportError: cannot import name 'Mapping' from 'collections'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: import urllib3
  fails: [[urllib3==1.22]]
  passes: [[urllib3==1.23], [urllib3==1.22, python==3.9]]
verified: {date: 2027-01-02, digest: "88a905b4c3768d59"}
