title: prometheus-fastapi-instrumentator before 8.0.1 cannot read the included routers of FastAPI 0.137
when: {prometheus-fastapi-instrumentator: "<8.0.1", fastapi: ">=0.137"}
breaks: main
uses: [prometheus_fastapi_instrumentator]
symptom: "AttributeError: '_IncludedRouter' object has no attribute 'path'"
date: 2026-06-14
references: [https://github.com/trallnag/prometheus-fastapi-instrumentator/issues/370]
reproduce:
  python: "3.12"
  as_of: 2026-06-16
  with: [httpx]
  probe: |
    from prometheus_fastapi_instrumentator import Instrumentator
    from fastapi import APIRouter, FastAPI
    from fastapi.testclient import TestClient
    app, router = FastAPI(), APIRouter()
    router.get("/items")(lambda: [])
    app.include_router(router)
    Instrumentator().instrument(app)
    TestClient(app).get("/items")
  fails: [[prometheus-fastapi-instrumentator==8.0.0, fastapi==0.137.0]]
  passes:
    - [prometheus-fastapi-instrumentator==8.0.1, fastapi==0.137.0, as_of==2026-06-24]
    - [prometheus-fastapi-instrumentator==8.0.0, fastapi==0.136.3]
verified: {date: 2027-01-02, digest: "c9659c5b811aa5a0"}
