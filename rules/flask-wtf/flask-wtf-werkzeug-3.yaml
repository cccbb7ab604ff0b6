title: Flask-WTF before 1.1.2 imports url_encode, which Werkzeug 3 removed
when: {flask-wtf: "<1.1.2", werkzeug: ">=3"}
breaks: import
symptom: "ImportError: cannot import name 'url_encode' from 'werkzeug.urls'"
date: 2023-09-30
references: [https://werkzeug.palletsprojects.com/page/changes/, https://flask-wtf.readthedocs.io/changes/]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  with: [flask==2.2.5]
  probe: import flask_wtf
  fails: [[flask-wtf==1.0.1, werkzeug==3.0.0], [flask-wtf==1.1.1, werkzeug==3.0.0]]
  passes: [[flask-wtf==1.1.2, werkzeug==3.0.0], [flask-wtf==1.0.1, werkzeug==2.3.8, as_of==2023-11-10]]
verified: {date: 2027-01-02, digest: "9a95cfb6b761133a"}
