title: fastapi-pagination before 0.15.16 imports get_body_field, which FastAPI 0.140.5 removed
when: {fastapi-pagination: "<0.15.16", fastapi: ">=0.140.5"}
breaks: import
symptom: "ImportError: cannot import name 'get_body_field' from 'fastapi.dependencies.utils'"
date: 2026-07-27
references: [https://github.com/uriyyo/fastapi-pagination/issues/1990]
reproduce:
  python: "3.13"
  as_of: 2026-07-29
  probe: import fastapi_pagination
  fails: [[fastapi-pagination==0.15.15, fastapi==0.140.5]]
  passes: [[fastapi-pagination==0.15.16, fastapi==0.140.5], [fastapi-pagination==0.15.15, fastapi==0.140.4]]
verified: {date: 2027-01-02, digest: "e05008a7a10911ac"}
