title: flask-testing before 0.8 imports werkzeug.cached_property, which Werkzeug 1 removed
when: {flask-testing: "<0.8", werkzeug: ">=1"}
breaks: import
symptom: "ImportError: cannot import name 'cached_property' from 'werkzeug'"
date: 2020-02-06
references: [https://github.com/pallets/werkzeug/issues/1714]
reproduce:
  python: "3.8"
  as_of: 2020-02-08
  probe: import flask_testing
  fails: [[flask-testing==0.7.1, werkzeug==1.0.0]]
  passes: [[flask-testing==0.8.0, werkzeug==1.0.0, as_of==2020-03-08], [flask-testing==0.7.1, werkzeug==0.16.1]]
verified: {date: 2027-01-02, digest: "939ddd9289b4f324"}
