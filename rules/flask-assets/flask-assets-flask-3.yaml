title: flask-assets before 2.1 imports flask._request_ctx_stack, which Flask 3 removed
when: {flask-assets: "<2.1", flask: ">=3"}
breaks: main
uses: [flask_assets]
symptom: "ImportError: cannot import name '_request_ctx_stack' from 'flask'"
date: 2023-09-30
references: [https://github.com/pallets/flask/pull/5223]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  probe: |
    from flask import Flask
    from flask_assets import Environment
    app = Flask("demo")
    with app.app_context():
        Environment().directory
  fails: [[flask-assets==2.0, flask==3.0.0]]
  passes: [[flask-assets==2.1.0, flask==3.0.0, as_of==2023-10-24], [flask-assets==2.0, flask==2.3.3]]
verified: {date: 2027-01-02, digest: "f8e292e28de91edb"}
