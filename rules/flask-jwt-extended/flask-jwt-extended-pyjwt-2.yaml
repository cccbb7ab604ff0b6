title: Flask-JWT-Extended before 3.25 decodes the token that PyJWT 2 already returns as text
when: {flask-jwt-extended: "<3.25", pyjwt: ">=2"}
breaks: main
uses: [flask_jwt_extended.create_access_token]
symptom: "AttributeError: 'str' object has no attribute 'decode'"
date: 2020-12-22
references: [https://github.com/vimalloc/flask-jwt-extended/issues/377]
reproduce:
  python: "3.9"
  as_of: 2020-12-24
  probe: |
    import flask, flask_jwt_extended
    app = flask.Flask("demo")
    app.secret_key = "k" * 32
    flask_jwt_extended.JWTManager(app)
    with app.app_context():
        flask_jwt_extended.create_access_token("a")
  fails: [[flask-jwt-extended==3.24.1, pyjwt==2.0.0]]
  passes: [[flask-jwt-extended==3.25.0], [flask-jwt-extended==3.24.1, pyjwt==1.7.1]]
verified: {date: 2027-01-02, digest: "43b28f87f6a99199"}
