title: Flask-Bcrypt before 1.0 imports safe_str_cmp, which Werkzeug 2.1 removed
when: {flask-bcrypt: "<1", werkzeug: ">=2.1"}
breaks: import
symptom: "ImportError: cannot import name 'safe_str_cmp' from 'werkzeug.security'"
date: 2022-03-28
references: [https://werkzeug.palletsprojects.com/page/changes/]
reproduce:
  python: "3.9"
  as_of: 2022-03-30
  probe: import flask_bcrypt
  fails: [[flask-bcrypt==0.7.1, werkzeug==2.1.0]]
  passes: [[flask-bcrypt==1.0.0, werkzeug==2.1.0, as_of==2022-04-03], [flask-bcrypt==0.7.1, werkzeug==2.0.3]]
verified: {date: 2027-01-02, digest: "6327e2a3d43d6d4a"}
