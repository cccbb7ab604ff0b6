title: The test client of Flask before 2.3.3 reads werkzeug.__version__, which Werkzeug 3.1 removed
when: {flask: "<2.3.3", werkzeug: ">=3.1"}
breaks: feature
uses: [.test_client, flask.testing.FlaskClient]
symptom: "AttributeError: module 'werkzeug' has no attribute '__version__'"
date: 2024-10-31
references: [https://github.com/pallets/flask/issues/5652]
reproduce:
  python: "3.10"
  as_of: 2024-11-02
  probe: |
    from flask import Flask
    Flask("demo").test_client()
  fails: [[flask==2.3.2, werkzeug==3.1.0]]
  passes: [[flask==2.3.3, werkzeug==3.1.0], [flask==2.3.2, werkzeug==3.0.6]]
verified: {date: 2027-01-02, digest: "e32550ed0fb2c377"}
