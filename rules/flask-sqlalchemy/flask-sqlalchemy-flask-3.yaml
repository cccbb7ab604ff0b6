title: Flask-SQLAlchemy before 3.0 imports _app_ctx_stack, which Flask 3 removed
when: {flask-sqlalchemy: "<3", flask: ">=3"}
breaks: import
symptom: "ImportError: cannot import name '_app_ctx_stack' from 'flask'"
date: 2023-09-30
references: [https://flask.palletsprojects.com/page/changes/, https://flask-sqlalchemy.palletsprojects.com/changes/]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  probe: import flask_sqlalchemy
  fails: [[flask-sqlalchemy==2.5.1, flask==3.0.0]]
  passes: [[flask-sqlalchemy==3.0.0, flask==3.0.0], [flask-sqlalchemy==2.5.1, flask==2.3.3]]
verified: {date: 2027-01-02, digest: "acfc0b4965138903"}
