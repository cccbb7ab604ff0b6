title: Flask-RESTX before 1.2 imports flask.scaffold, which Flask 3 moved
when: {flask-restx: "<1.2", flask: ">=3"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'flask.scaffold'"
date: 2023-09-30
references: [https://flask.palletsprojects.com/page/changes/]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  probe: import flask_restx
  fails: [[flask-restx==1.1.0, flask==3.0.0]]
  passes: [[flask-restx==1.2.0, as_of==2023-10-24], [flask-restx==1.1.0, flask==2.3.3]]
verified: {date: 2027-01-02, digest: "35ecef012f90b667"}
