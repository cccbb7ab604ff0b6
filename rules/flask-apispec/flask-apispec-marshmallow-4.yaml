title: flask-apispec reads marshmallow.__version__, which marshmallow 4 removed
when: {flask-apispec: "*", marshmallow: ">=4"}
breaks: main
uses: [flask_apispec]
symptom: "AttributeError: module 'marshmallow' has no attribute '__version__'"
date: 2025-04-17
references: [https://github.com/marshmallow-code/marshmallow/issues/2890]
reproduce:
  python: "3.12"
  as_of: 2025-04-19
  probe: import flask_apispec
  fails: [[flask-apispec==0.11.4, marshmallow==4.0.0]]
  passes: [[flask-apispec==0.11.4, marshmallow==3.26.2, as_of==2025-12-24]]
verified: {date: 2027-01-02, digest: "88015e4709a604cd"}
