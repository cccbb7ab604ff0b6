title: Flask-JWT-Extended before 4.4.4 imports JSONEncoder, which Flask 2.3 removed
when: {flask-jwt-extended: ">=4.4,<4.4.4", flask: ">=2.3"}
breaks: import
symptom: "ImportError: cannot import name 'JSONEncoder' from 'flask.json'"
date: 2023-04-25
references: [https://flask.palletsprojects.com/page/changes/]
reproduce:
  python: "3.10"
  as_of: 2023-04-27
  probe: import flask_jwt_extended
  fails: [[flask-jwt-extended==4.4.3, flask==2.3.0], [flask-jwt-extended==4.4.0, flask==2.3.0]]
  passes:
    - [flask-jwt-extended==4.4.4, flask==2.3.0]
    - [flask-jwt-extended==4.3.1, flask==2.3.0]
    - [flask-jwt-extended==4.4.3, flask==2.2.5, as_of==2023-05-04]
verified: {date: 2027-01-02, digest: "4624f90ebc966727"}
