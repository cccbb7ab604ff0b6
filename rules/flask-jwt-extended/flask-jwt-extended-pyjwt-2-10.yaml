title: Flask-JWT-Extended before 4.7.1 issues tokens that PyJWT 2.10 rejects when the identity is not a string
when: {flask-jwt-extended: "<4.7.1", pyjwt: ">=2.10"}
breaks: main  # and no `uses`: code does not show whether its identities are strings
symptom: "Subject must be a string"
date: 2024-11-17
references: [https://github.com/vimalloc/flask-jwt-extended/issues/556]
advice: Only identities that are not strings fail. Pass str(user_id), or set JWT_VERIFY_SUB to False from 4.7.1 on.
fixes: [["pyjwt<2.10"]]
reproduce:
  python: "3.11"
  as_of: 2024-11-19
  probe: |
    from flask import Flask
    from flask_jwt_extended import JWTManager, create_access_token, decode_token
    app = Flask("demo")
    app.config.update(JWT_SECRET_KEY="k" * 32, JWT_VERIFY_SUB=False)
    JWTManager(app)
    with app.app_context():
        decode_token(create_access_token(identity=7))
  fails: [[flask-jwt-extended==4.6.0, pyjwt==2.10.0], [flask-jwt-extended==4.7.0, pyjwt==2.10.0]]
  passes: [[flask-jwt-extended==4.7.1, pyjwt==2.10.0, as_of==2024-11-22], [flask-jwt-extended==4.6.0, pyjwt==2.9.0]]
verified: {date: 2027-01-02, digest: "a063797c8c8e808d"}
