title: PyJWT before 1.7 imports container classes from collections, which Python 3.10 removed
when: {pyjwt: "<1.7", python: ">=3.10"}
breaks: import
symptom:
  - "ImportError: cannot import name 'Iterable' from 'collections'"
  - "ImportError: cannot import name 'Mapping' from 'collections'"
date: 2021-10-04
references: [https://docs.python.org/3/whatsnew/3.10.html]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: import jwt
  fails: [[pyjwt==1.6.4]]
  passes: [[pyjwt==1.7.0], [pyjwt==1.6.4, python==3.9]]
verified: {date: 2027-01-02, digest: "ec6f2ae189130613"}
