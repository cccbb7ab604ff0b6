title: Flask-SQLAlchemy before 3.0 reads sqlalchemy.__all__, which SQLAlchemy 2 removed
when: {flask-sqlalchemy: "<3", sqlalchemy: ">=2"}
breaks: main
uses: [flask_sqlalchemy.SQLAlchemy]
symptom: "AttributeError: module 'sqlalchemy' has no attribute '__all__'"
date: 2023-01-26
references: [https://github.com/zeratax/matrix-registration/issues/106]
reproduce:
  python: "3.10"
  as_of: 2023-01-28
  with: [flask<2.3, werkzeug<2.3]
  probe: |
    import flask_sqlalchemy
    flask_sqlalchemy.SQLAlchemy()
  fails: [[flask-sqlalchemy==2.5.1, sqlalchemy==2.0.0]]
  passes:
    - [flask-sqlalchemy==3.0.0, sqlalchemy==2.0.0]
    - [flask-sqlalchemy==2.5.1, sqlalchemy==1.4.54, as_of==2024-09-07]
verified: {date: 2027-01-02, digest: "38e021d29c3c6db4"}
