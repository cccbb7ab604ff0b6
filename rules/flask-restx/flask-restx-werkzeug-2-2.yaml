title: Flask-RESTX before 1.0.3 imports parse_rule, which Werkzeug 2.2 removed
when: {flask-restx: "<1.0.3", werkzeug: ">=2.2"}
breaks: import
symptom: "ImportError: cannot import name 'parse_rule' from 'werkzeug.routing'"
date: 2022-07-23
references: [https://werkzeug.palletsprojects.com/page/changes/]
reproduce:
  python: "3.10"
  as_of: 2022-07-25
  probe: import flask_restx
  fails: [[flask-restx==0.5.1, werkzeug==2.2.0]]
  passes: [[flask-restx==1.0.3, werkzeug==2.2.0, as_of==2022-11-04], [flask-restx==0.5.1, werkzeug==2.1.2]]
verified: {date: 2027-01-02, digest: "e440ff9d37358094"}
