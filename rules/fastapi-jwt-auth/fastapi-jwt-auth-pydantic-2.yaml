title: fastapi-jwt-auth from 0.3 uses a validator option that pydantic 2 refuses
when: {fastapi-jwt-auth: ">=0.3", pydantic: ">=2"}
breaks: import
symptom: "TypeError: `@validator(..., each_item=True)` cannot be applied to fields with a schema of json-or-python"
date: 2023-06-30
references: [https://pydantic.dev/docs/validation/latest/get-started/changelog/]
reproduce:
  python: "3.10"
  as_of: 2023-07-15
  probe: import fastapi_jwt_auth
  fails: [[fastapi-jwt-auth==0.5.0, pydantic==2.0], [fastapi-jwt-auth==0.3.0, pydantic==2.0]]
  passes: [[fastapi-jwt-auth==0.2.0, pydantic==2.0], [fastapi-jwt-auth==0.5.0, pydantic==1.10.27, as_of==2026-10-31]]
verified: {date: 2027-01-02, digest: "4c3cc69bebc3f1c4"}
