title: flask-wtf before 0.14.3 imports werkzeug.url_encode, which Werkzeug 1 removed
when: {flask-wtf: "<0.14.3", werkzeug: ">=1"}
breaks: import
symptom: "ImportError: cannot import name 'url_encode' from 'werkzeug'"
date: 2020-02-06
references: [https://github.com/pallets/flask/issues/3481]
reproduce:
  python: "3.8"
  as_of: 2020-02-08
  probe: import flask_wtf
  fails: [[flask-wtf==0.14.2, werkzeug==1.0.0]]
  passes: [[flask-wtf==0.14.3, werkzeug==1.0.0], [flask-wtf==0.14.2, werkzeug==0.16.1]]
verified: {date: 2027-01-02, digest: "b40a9da73188067b"}
