title: Flask before 1.1.3 imports json from itsdangerous, which itsdangerous 2.1 removed
when: {flask: "<1.1.3", itsdangerous: ">=2.1"}
breaks: import
symptom: "ImportError: cannot import name 'json' from 'itsdangerous'"
date: 2022-02-18
references: [https://itsdangerous.palletsprojects.com/changes/, https://flask.palletsprojects.com/page/changes/]
reproduce:
  python: "3.9"
  as_of: 2022-02-20
  probe: import flask
  fails: [[flask==1.1.2, itsdangerous==2.1.0]]
  passes: [[flask==2.0.0, itsdangerous==2.1.0], [flask==1.1.2, itsdangerous==2.0.1]]
verified: {date: 2027-01-02, digest: "e45ee047fa1e51bd"}
