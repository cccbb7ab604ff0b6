title: aioprometheus from 23.3 on reads the path of every route, which included routers lack from FastAPI 0.137
when: {aioprometheus: ">=23.3", fastapi: ">=0.137"}
breaks: main
uses: [aioprometheus.MetricsMiddleware, aioprometheus.asgi]
symptom: "AttributeError: '_IncludedRouter' object has no attribute 'path'"
date: 2026-06-14
references: [https://github.com/claws/aioprometheus/pull/107]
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
    from aioprometheus import MetricsMiddleware
    app.add_middleware(MetricsMiddleware)
    TestClient(app).get("/items")
  fails:
    - ["aioprometheus[starlette]==23.12.0", fastapi==0.137.0]
    - ["aioprometheus[starlette]==23.3.0", fastapi==0.137.0]
  passes:
    - ["aioprometheus[starlette]==22.5.0", fastapi==0.137.0]
    - ["aioprometheus[starlette]==23.12.0", fastapi==0.136.3]
verified: {date: 2027-01-02, digest: "85218c1d7cd56609"}
