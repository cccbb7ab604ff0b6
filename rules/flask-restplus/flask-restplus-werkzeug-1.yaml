title: Flask-RESTPlus imports cached_property from werkzeug, which Werkzeug 1.0 removed
when: {flask-restplus: "*", werkzeug: ">=1"}
breaks: import
symptom: "ImportError: cannot import name 'cached_property' from 'werkzeug'"
date: 2020-02-06
references: [https://werkzeug.palletsprojects.com/page/changes/]
advice: Flask-RESTPlus is abandoned. Its maintained fork is flask-restx.
reproduce:
  python: "3.8"
  as_of: 2020-02-08
  probe: import flask_restplus
  fails: [[flask-restplus==0.13.0, werkzeug==1.0.0]]
  passes: [[flask-restplus==0.13.0, werkzeug==0.16.1]]
verified: {date: 2027-01-02, digest: "088a431143ff5a65"}
