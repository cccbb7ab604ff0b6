title: Flask before 2.2.4 imports names that Werkzeug 3 removed
when: {flask: "<2.2.4", werkzeug: ">=3"}
breaks: import
symptom: "ImportError: cannot import name 'url_quote' from 'werkzeug.urls'"
date: 2023-09-30
references: [https://github.com/pallets/werkzeug/issues/2808]
replaces: [flask-test-client-werkzeug-3-1]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  probe: import flask
  fails: [[flask==2.2.3, werkzeug==3.0.0]]
  passes: [[flask==2.2.4, werkzeug==3.0.0], [flask==2.2.3, werkzeug==2.3.8, as_of==2023-11-10]]
verified: {date: 2027-01-02, digest: "ea27cd4cb5bb82a6"}
