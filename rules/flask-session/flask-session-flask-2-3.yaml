title: Flask-Session before 0.4.1 reads app.session_cookie_name, which Flask 2.3 removed
when: {flask-session: "<0.4.1", flask: ">=2.3"}
breaks: main
uses: [flask_session.Session]
symptom: "AttributeError: 'Flask' object has no attribute 'session_cookie_name'"
date: 2023-04-25
references: [https://flask.palletsprojects.com/page/changes/, https://flask-session.readthedocs.io/changes.html]
reproduce:
  python: "3.10"
  as_of: 2023-04-27
  probe: |
    import flask, flask_session
    app = flask.Flask("demo")
    app.config["SESSION_TYPE"] = "filesystem"
    flask_session.Session(app)
    app.test_request_context().push()
  fails: [[flask-session==0.4.0, flask==2.3.0]]
  passes: [[flask-session==0.4.1, as_of==2023-05-02], [flask-session==0.4.0, flask==2.2.5, as_of==2023-05-04]]
verified: {date: 2027-01-02, digest: "4162316d63669dab"}
