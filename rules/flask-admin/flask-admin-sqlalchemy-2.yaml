title: The model views of Flask-Admin before 1.6.1 import names that SQLAlchemy 2 removed
when: {flask-admin: "<1.6.1", sqlalchemy: ">=2"}
breaks: feature
uses: [flask_admin.contrib.sqla]
symptom: "ImportError: cannot import name 'ASSOCIATION_PROXY' from 'sqlalchemy.ext.associationproxy'"
date: 2023-01-26
references:
  - https://docs.sqlalchemy.org/latest/changelog/index.html
  - https://github.com/pallets-eco/flask-admin/releases/
reproduce:
  python: "3.10"
  as_of: 2023-02-01
  with: [flask<2.3, werkzeug<2.3]
  probe: import flask_admin.contrib.sqla
  fails: [[flask-admin==1.6.0, sqlalchemy==2.0.0]]
  passes:
    - [flask-admin==1.6.1, sqlalchemy==2.0.0, as_of==2023-02-22]
    - [flask-admin==1.6.0, sqlalchemy==1.4.54, as_of==2024-09-07]
verified: {date: 2027-01-02, digest: "d21c03eb05983e8e"}
