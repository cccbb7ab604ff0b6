title: flask-cors before 3.0.8 uses collections.Iterable, which Python 3.10 removed
when: {flask-cors: "<3.0.8", python: ">=3.10"}
breaks: main
uses: [flask_cors]
symptom: "AttributeError: module 'collections' has no attribute 'Iterable'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: |
    from flask import Flask
    from flask_cors import CORS
    CORS(Flask("demo"))
  fails: [[flask-cors==3.0.7]]
  passes: [[flask-cors==3.0.8], [flask-cors==3.0.7, python==3.9]]
verified: {date: 2027-01-02, digest: "25f79863087b5daa"}
