title: Flask-Login before 0.6 imports safe_str_cmp, which Werkzeug 2.1 removed
when: {flask-login: "<0.6", werkzeug: ">=2.1"}
breaks: import
symptom: "ImportError: cannot import name 'safe_str_cmp' from 'werkzeug.security'"
date: 2022-03-28
references:
  - https://werkzeug.palletsprojects.com/page/changes/
  - https://github.com/maxcountryman/flask-login/blob/main/CHANGES.md
reproduce:
  python: "3.9"
  as_of: 2022-03-30
  probe: import flask_login
  fails: [[flask-login==0.5.0, werkzeug==2.1.0]]
  passes: [[flask-login==0.6.0, werkzeug==2.1.0, as_of==2022-04-01], [flask-login==0.5.0, werkzeug==2.0.3]]
verified: {date: 2027-01-02, digest: "2926fb1b9d9681fc"}
