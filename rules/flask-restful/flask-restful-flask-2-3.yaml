title: Flask-RESTful before 0.3.10 reads app.propagate_exceptions, which Flask 2.3 removed, so its error handler fails
when: {flask-restful: "<0.3.10", flask: ">=2.3"}
breaks: main
uses: [flask_restful.Api]
symptom: "AttributeError: 'Flask' object has no attribute 'propagate_exceptions'"
date: 2023-04-25
references: [https://flask.palletsprojects.com/page/changes/]
reproduce:
  python: "3.10"
  as_of: 2023-04-27
  probe: |
    import flask, flask_restful
    app = flask.Flask("demo")
    with app.test_request_context():
        flask_restful.Api(app).handle_error(ValueError())
  fails: [[flask-restful==0.3.9, flask==2.3.0]]
  passes:
    - [flask-restful==0.3.10, flask==2.3.0, as_of==2023-05-23]
    - [flask-restful==0.3.9, flask==2.2.5, as_of==2023-05-04]
verified: {date: 2027-01-02, digest: "8950095fde595403"}
