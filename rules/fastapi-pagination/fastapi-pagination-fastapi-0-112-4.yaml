title: fastapi-pagination before 0.12.27 calls get_body_field in the way that FastAPI 0.112.4 dropped
when: {fastapi-pagination: ">=0.12.11,<0.12.27", fastapi: ">=0.112.4"}
breaks: main
uses: [fastapi_pagination.add_pagination]
symptom: "TypeError: ...get_body_field() got an unexpected keyword argument 'dependant'"
date: 2024-09-05
references: [https://github.com/uriyyo/fastapi-pagination/issues/1273]
reproduce:
  python: "3.11"
  as_of: 2024-09-07
  probe: |
    from fastapi import FastAPI
    from fastapi_pagination import Page, add_pagination
    app = FastAPI()
    app.get("/", response_model=Page[int])(lambda: None)
    add_pagination(app)
  fails: [[fastapi-pagination==0.12.26, fastapi==0.112.4], [fastapi-pagination==0.12.11, fastapi==0.112.4]]
  passes:
    - [fastapi-pagination==0.12.27, fastapi==0.112.4, as_of==2024-09-12]
    - [fastapi-pagination==0.12.10, fastapi==0.112.4]
    - [fastapi-pagination==0.12.26, fastapi==0.112.3]
verified: {date: 2027-01-02, digest: "bbc9526f28d40016"}
