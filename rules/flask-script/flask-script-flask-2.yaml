title: Flask-Script 2.0.6 imports flask._compat, which Flask 2 removed
when: {flask-script: ">=2.0.6", flask: ">=2"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'flask._compat'"
date: 2021-05-11
references: [https://flask.palletsprojects.com/page/changes/]
advice: Flask-Script is abandoned. Flask has its own command line.
reproduce:
  python: "3.9"
  as_of: 2021-05-13
  probe: import flask_script
  fails: [[flask-script==2.0.6, flask==2.0.0]]
  passes: [[flask-script==2.0.5, flask==2.0.0], [flask-script==2.0.6, flask==1.1.4, as_of==2021-05-16]]
verified: {date: 2027-01-02, digest: "1d1c6fc73f796d84"}
