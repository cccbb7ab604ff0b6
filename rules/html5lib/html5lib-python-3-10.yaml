title: html5lib before 1.1 imports Mapping from collections, where Python 3.10 no longer has it
when: {html5lib: "<1.1", python: ">=3.10"}
breaks: import
symptom: "ImportError: cannot import name 'Mapping' from 'collections'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: import html5lib
  fails: [[html5lib==1.0.1]]
  passes: [[html5lib==1.1], [html5lib==1.0.1, python==3.9]]
verified: {date: 2027-01-02, digest: "ecefc12ca78dd204"}
