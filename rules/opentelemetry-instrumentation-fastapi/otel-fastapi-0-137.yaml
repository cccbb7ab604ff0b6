title: OpenTelemetry's FastAPI instrumentation before 0.64b0 cannot read the included routers of FastAPI 0.137
when: {opentelemetry-instrumentation-fastapi: "<0.64b0", fastapi: ">=0.137"}
breaks: main
uses: [opentelemetry.instrumentation.fastapi]
symptom: "AttributeError: '_IncludedRouter' object has no attribute 'path'"
date: 2026-06-14
references: [https://github.com/aws-observability/aws-otel-python-instrumentation/issues/810]
reproduce:
  python: "3.12"
  as_of: 2026-06-16
  with: [httpx]
  probe: |
    from opentelemetry.instrumentation.fastapi import FastAPIInstrumentor
    from fastapi import APIRouter, FastAPI
    from fastapi.testclient import TestClient
    app, router = FastAPI(), APIRouter()
    router.get("/items")(lambda: [])
    app.include_router(router)
    FastAPIInstrumentor.instrument_app(app)
    TestClient(app).post("/items")
  fails: [[opentelemetry-instrumentation-fastapi==0.63b1, fastapi==0.137.0]]
  passes:
    - [opentelemetry-instrumentation-fastapi==0.64b0, fastapi==0.137.0, as_of==2026-06-26]
    - [opentelemetry-instrumentation-fastapi==0.63b1, fastapi==0.136.3]
verified: {date: 2027-01-02, digest: "97f071e29e5f3f7f"}
