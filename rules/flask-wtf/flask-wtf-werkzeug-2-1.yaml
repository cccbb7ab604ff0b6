title: Flask-WTF before 0.15.1 imports safe_str_cmp, which Werkzeug 2.1 removed
when: {flask-wtf: "<0.15.1", werkzeug: ">=2.1"}
breaks: import
symptom: "ImportError: cannot import name 'safe_str_cmp' from 'werkzeug.security'"
date: 2022-03-28
references: [https://werkzeug.palletsprojects.com/page/changes/, https://flask-wtf.readthedocs.io/changes/]
reproduce:
  python: "3.9"
  as_of: 2022-03-30
  with: [jinja2<3.1]
  probe: import flask_wtf
  fails: [[flask-wtf==0.14.3, werkzeug==2.1.0]]
  passes: [[flask-wtf==0.15.1, werkzeug==2.1.0], [flask-wtf==0.14.3, werkzeug==2.0.3]]
verified: {date: 2027-01-02, digest: "78fdb9a050226584"}
