title: flask-babelex imports flask._request_ctx_stack, which Flask 3 removed
when: {flask-babelex: "*", flask: ">=3"}
breaks: import
symptom: "ImportError: cannot import name '_request_ctx_stack' from 'flask'"
date: 2023-09-30
references: [https://github.com/pallets-eco/flask-admin/issues/2415]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  with: [pytz]
  probe: import flask_babelex
  fails: [[flask-babelex==0.9.4, flask==3.0.0]]
  passes: [[flask-babelex==0.9.4, flask==2.3.3]]
verified: {date: 2027-01-02, digest: "b7af64999f982a49"}
