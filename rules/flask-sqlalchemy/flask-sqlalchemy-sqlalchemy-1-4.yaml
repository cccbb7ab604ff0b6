title: Flask-SQLAlchemy before 2.5 edits SQLite and MySQL URLs in place, which SQLAlchemy 1.4 made immutable
when: {flask-sqlalchemy: "<2.5", sqlalchemy: ">=1.4"}
breaks: feature
uses: ["flask_sqlalchemy ~sqlite:///", "flask_sqlalchemy ~mysql"]
symptom: "AttributeError: can't set attribute"
date: 2021-03-15
references:
  - https://docs.sqlalchemy.org/latest/changelog/index.html
  - https://flask-sqlalchemy.palletsprojects.com/changes/
reproduce:
  python: "3.9"
  as_of: 2021-03-17
  probe: |
    from flask import Flask
    from flask_sqlalchemy import SQLAlchemy
    app = Flask("demo")
    app.config.update(SQLALCHEMY_DATABASE_URI="sqlite:///shop.db", SQLALCHEMY_TRACK_MODIFICATIONS=False)
    db = SQLAlchemy(app)
    with app.app_context():
        db.engine
  fails: [[flask-sqlalchemy==2.4.4, sqlalchemy==1.4.0]]
  passes:
    - [flask-sqlalchemy==2.5.0, sqlalchemy==1.4.0, as_of==2021-03-20]
    - [flask-sqlalchemy==2.4.4, sqlalchemy==1.3.24, as_of==2021-04-01]
verified: {date: 2027-01-02, digest: "a749ccb1e68c5627"}
