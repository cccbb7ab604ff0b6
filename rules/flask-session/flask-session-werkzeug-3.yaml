title: Flask-Session before 0.6 sets a signed session cookie as bytes, which Werkzeug 3 refuses
when: {flask-session: "<0.6", werkzeug: ">=3"}
breaks: feature
uses: ["flask_session ~SESSION_USE_SIGNER", SESSION_USE_SIGNER=, .SESSION_USE_SIGNER]
symptom: "TypeError: cannot use a string pattern on a bytes-like object"
date: 2023-09-30
references: [https://github.com/pallets-eco/flask-session/pull/189]
reproduce:
  python: "3.11"
  as_of: 2023-10-05
  with: [flask<3]
  probe: |
    import flask, flask_session
    app = flask.Flask("app")
    app.config.update({"SECRET_KEY": "k", "SESSION_TYPE": "filesystem", "SESSION_USE_SIGNER": True, "TESTING": True})
    flask_session.Session(app)
    @app.route("/")
    def index():
        flask.session["user"] = 1
        return ""
    app.test_client().get("/")
  fails:
    - [flask-session==0.4.1, werkzeug==3.0.0]
    - [flask-session==0.5.0, werkzeug==3.0.0]
    - [flask-session==0.5.0, werkzeug==3.1.9, as_of==2026-09-27]
  passes:
    - [flask-session==0.6.0, werkzeug==3.0.0, as_of==2024-01-19]
    - [flask-session==0.5.0, werkzeug==2.3.8, as_of==2023-11-08]
verified: {date: 2027-01-02, digest: "75f4cff38ac25305"}
