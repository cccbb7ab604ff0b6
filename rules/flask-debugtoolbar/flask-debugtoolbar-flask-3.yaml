title: flask-debugtoolbar before 0.14.1 imports flask.globals._request_ctx_stack, which Flask 3 removed
when: {flask-debugtoolbar: "<0.14.1", flask: ">=3"}
breaks: import
symptom: "ImportError: cannot import name '_request_ctx_stack' from 'flask.globals'"
date: 2023-09-30
references: [https://github.com/pallets/flask/blob/main/CHANGES.rst]
reproduce:
  python: "3.10"
  as_of: 2023-09-01
  with: [setuptools<80]
  probe: import flask_debugtoolbar
  fails: [[flask-debugtoolbar==0.13.1, flask==3.0.0, as_of==2023-10-02]]
  passes: [[flask-debugtoolbar==0.14.1, flask==3.0.0, as_of==2023-12-09], [flask-debugtoolbar==0.13.1, flask==2.3.3]]
verified: {date: 2027-01-02, digest: "91d4d208168088f3"}
