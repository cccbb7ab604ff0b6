title: Flask-MongoEngine imports JSONEncoder, which Flask 2.3 removed
when: {flask-mongoengine: "*", flask: ">=2.3"}
breaks: import
symptom: "ImportError: cannot import name 'JSONEncoder' from 'flask.json'"
date: 2023-04-25
references: [https://flask.palletsprojects.com/page/changes/]
reproduce:
  python: "3.10"
  as_of: 2023-04-27
  probe: import flask_mongoengine
  fails: [[flask-mongoengine==1.0.0, flask==2.3.0]]
  passes: [[flask-mongoengine==1.0.0, flask==2.2.5, as_of==2023-05-04]]
verified: {date: 2027-01-02, digest: "d8165239f0ebebf1"}
