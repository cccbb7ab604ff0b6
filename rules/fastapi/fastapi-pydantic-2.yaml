title: FastAPI before 0.100 imports names that pydantic 2 removed, when a later install brings it
when: {fastapi: "<0.100", pydantic: ">=2"}
breaks: import
symptom: "ImportError: cannot import name 'Undefined' from 'pydantic.fields'"
date: 2023-06-30
references:
  - https://pydantic.dev/docs/validation/latest/get-started/changelog/
  - https://fastapi.tiangolo.com/release-notes/
reproduce:
  python: "3.10"
  as_of: 2023-07-04
  force: true
  probe: import fastapi
  fails: [[fastapi==0.99.1, pydantic==2.0]]
  passes:
    - [fastapi==0.100.0, pydantic==2.0, as_of==2023-07-09]
    - [fastapi==0.99.1, pydantic==1.10.27, as_of==2026-10-31]
verified: {date: 2027-01-02, digest: "5f1964bb1d6c1e7b"}
