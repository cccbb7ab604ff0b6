title: Flask-Login before 0.6.3 imports url_decode, which Werkzeug 3 removed
when: {flask-login: "<0.6.3", werkzeug: ">=3"}
breaks: import
symptom: "ImportError: cannot import name 'url_decode' from 'werkzeug.urls'"
date: 2023-09-30
references: [https://github.com/maxcountryman/flask-login/issues/771]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  probe: import flask_login
  fails: [[flask-login==0.6.2, werkzeug==3.0.0]]
  passes:
    - [flask-login==0.6.3, werkzeug==3.0.0, as_of==2023-11-01]
    - [flask-login==0.6.2, werkzeug==2.3.8, as_of==2023-11-10]
verified: {date: 2027-01-02, digest: "203ba81c9cb2823f"}
