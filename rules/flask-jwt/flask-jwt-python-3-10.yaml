title: flask-jwt imports Mapping from collections, where Python 3.10 no longer has it
when: {flask-jwt: "*", python: ">=3.10"}
breaks: import
symptom: "ImportError: cannot import name 'Mapping' from 'collections'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: import flask_jwt
  fails: [[flask-jwt==0.3.2]]
  passes: [[flask-jwt==0.3.2, python==3.9]]
verified: {date: 2027-01-02, digest: "1361a685b883dd8b"}
