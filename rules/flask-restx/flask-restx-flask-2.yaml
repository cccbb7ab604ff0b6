title: flask-restx from 0.2 and before 0.4 imports flask.helpers._endpoint_from_view_func, which Flask 2 removed
when: {flask-restx: ">=0.2,<0.4", flask: ">=2"}
breaks: import
symptom: "ImportError: cannot import name '_endpoint_from_view_func' from 'flask.helpers'"
date: 2021-05-11
references: [https://github.com/python-restx/flask-restx/pull/341]
reproduce:
  python: "3.9"
  as_of: 2021-05-13
  with: [werkzeug<2.1]
  probe: import flask_restx
  fails: [[flask-restx==0.3.0, flask==2.0.0], [flask-restx==0.2.0, flask==2.0.0]]
  passes: [[flask-restx==0.4.0], [flask-restx==0.1.1], [flask-restx==0.3.0, flask==1.1.4, as_of==2021-05-16]]
verified: {date: 2027-01-02, digest: "6118d8a4ccb35011"}
