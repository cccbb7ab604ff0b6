title: openapi-schema-validator before 0.4.4 uses jsonschema._utils.load_schema, which jsonschema 4.18 removed
when: {openapi-schema-validator: "<0.4.4", jsonschema: ">=4.18"}
breaks: import
symptom: "AttributeError: module 'jsonschema._utils' has no attribute 'load_schema'"
date: 2023-07-06
references: [https://github.com/python-openapi/openapi-schema-validator/pull/73]
reproduce:
  python: "3.10"
  as_of: 2023-07-08
  probe: import openapi_schema_validator
  fails: [[openapi-schema-validator==0.1.6, jsonschema==4.18.0], [openapi-schema-validator==0.4.3, jsonschema==4.18.0]]
  passes: [[openapi-schema-validator==0.4.4], [openapi-schema-validator==0.1.6, jsonschema==4.17.3]]
verified: {date: 2027-01-02, digest: "6f7b2064e36d6433"}
