title: Flask-RESTX from 1.3.2 validates nested models with a registry, which jsonschema before 4.18 does not take
when: {flask-restx: ">=1.3.2", jsonschema: "<4.18"}
breaks: feature
uses: [flask_restx .Nested validate=, "flask_restx .Nested ~RESTX_VALIDATE"]
symptom: "TypeError: ...__init__() got an unexpected keyword argument 'registry'"
date: 2025-09-23
references: [https://github.com/morpheus65535/bazarr/issues/3381]
reproduce:
  python: "3.11"
  as_of: 2026-06-10
  probe: |
    from flask import Flask
    from flask_restx import Api, Resource, fields
    app = Flask(__name__)
    app.testing = True
    api = Api(app)
    order = api.model("Order", {"item": fields.Nested(api.model("Item", {"id": fields.Integer()}))})
    @api.route("/orders")
    class Orders(Resource):
        @api.expect(order, validate=True)
        def post(self):
            return {}
    assert app.test_client().post("/orders", json={"item": {"id": 1}}).status_code == 200
  fails:
    - [flask-restx==1.3.2, jsonschema==4.17.3]
    - [flask-restx==1.3.2, jsonschema==2.0.0]
  passes:
    - [flask-restx==1.3.0, jsonschema==4.17.3]
    - [flask-restx==1.3.2, jsonschema==4.18.0]
verified: {date: 2027-01-02, digest: "983b55120edb8f11"}
