title: flask-seasurf before 1.0 imports werkzeug.security.safe_str_cmp, which Werkzeug 2.1 removed
when: {flask-seasurf: "<1", werkzeug: ">=2.1"}
breaks: main
uses: [flask_seasurf]
symptom: "ImportError: cannot import name 'safe_str_cmp' from 'werkzeug.security'"
date: 2022-03-28
references: [https://github.com/pallets/werkzeug/blob/main/CHANGES.rst]
reproduce:
  python: "3.10"
  as_of: 2022-03-30
  probe: import flask_seasurf
  fails: [[flask-seasurf==0.3.1, werkzeug==2.1.0]]
  passes: [[flask-seasurf==1.0.0, werkzeug==2.1.0, as_of==2022-04-03], [flask-seasurf==0.3.1, werkzeug==2.0.3]]
verified: {date: 2027-01-02, digest: "3c6dc2bee13ab969"}
