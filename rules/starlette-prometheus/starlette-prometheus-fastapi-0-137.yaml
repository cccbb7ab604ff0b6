title: starlette-prometheus reads the path of every route, which included routers lack from FastAPI 0.137
when: {starlette-prometheus: "*", fastapi: ">=0.137"}
breaks: main
uses: ["starlette_prometheus fastapi"]
symptom: "AttributeError: '_IncludedRouter' object has no attribute 'path'"
date: 2026-06-14
references: [https://fastapi.tiangolo.com/release-notes/#specific-breaking-changes]
reproduce:
  python: "3.12"
  as_of: 2026-06-16
  with: [httpx]
  probe: |
    from fastapi import APIRouter, FastAPI
    from fastapi.testclient import TestClient
    app, router = FastAPI(), APIRouter()
    router.get("/items")(lambda: [])
    app.include_router(router)
    from starlette_prometheus import PrometheusMiddleware
    app.add_middleware(PrometheusMiddleware)
    TestClient(app).get("/items")
  fails: [[starlette-prometheus==0.10.0, fastapi==0.137.0]]
  passes: [[starlette-prometheus==0.10.0, fastapi==0.136.3]]
verified: {date: 2027-01-02, digest: "db52776575f25540"}
