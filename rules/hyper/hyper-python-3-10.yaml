title: hyper from 0.6 on imports Iterable from collections, where Python 3.10 no longer has it
when: {hyper: ">=0.6", python: ">=3.10"}
breaks: import
symptom: "ImportError: cannot import name 'Iterable' from 'collections'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: import hyper
  fails: [[hyper==0.7.0], [hyper==0.6.0]]
  passes: [[hyper==0.1.0], [hyper==0.7.0, python==3.9]]
verified: {date: 2027-01-02, digest: "b84e38625be58ef1"}
