title: session_transaction of Flask before 2.2.4 uses the cookie jar that Werkzeug 2.3 replaced
when: {flask: "<2.2.4", werkzeug: ">=2.3.0"}
breaks: feature
uses: [".session_transaction"]
symptom: "AttributeError: 'dict_values' object has no attribute 'inject_wsgi'"
date: 2023-04-25
references: [https://github.com/conbench/conbench/pull/1174]
reproduce:
  python: "3.11"
  as_of: 2023-04-26
  probe: |
    from flask import Flask, session
    app = Flask(__name__)
    app.secret_key = "test"
    @app.get("/me")
    def me():
        return session["user"]
    client = app.test_client()
    with client.session_transaction() as stored:
        stored["user"] = "ada"
    assert client.get("/me").text == "ada"
  fails:
    - [flask==2.0.0, werkzeug==2.3.0]
    - [flask==2.2.3, werkzeug==2.3.0]
    - [flask==2.2.3, werkzeug==2.3.8, as_of==2023-11-08]
  passes:
    - [flask==2.2.4, werkzeug==2.3.0]
    - [flask==2.2.3, werkzeug==2.2.3]
verified: {date: 2027-01-02, digest: "389520441f304ebc"}
