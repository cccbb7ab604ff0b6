title: Flask-Babel 3.1 imports locked_cached_property, which Flask 3 removed
when: {flask-babel: "==3.1.0", flask: ">=3"}
breaks: import
symptom: "ImportError: cannot import name 'locked_cached_property' from 'flask.helpers'"
date: 2023-09-30
references: [https://flask.palletsprojects.com/page/changes/]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  probe: import flask_babel
  fails: [[flask-babel==3.1.0, flask==3.0.0]]
  passes:
    - [flask-babel==4.0.0, flask==3.0.0, as_of==2023-10-04]
    - [flask-babel==3.0.1]
    - [flask-babel==3.1.0, flask==2.3.3]
verified: {date: 2027-01-02, digest: "32cc15c5fd7bc23a"}
