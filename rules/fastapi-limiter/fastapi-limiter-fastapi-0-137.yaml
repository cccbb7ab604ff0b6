title: fastapi-limiter reads the path of every route, which included routers lack from FastAPI 0.137
when: {fastapi-limiter: "*", fastapi: ">=0.137"}
breaks: main
uses: [fastapi_limiter]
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
    from fastapi import Depends
    from fastapi_limiter.depends import RateLimiter
    from pyrate_limiter import Limiter, Rate
    app.get("/a", dependencies=[Depends(RateLimiter(Limiter(Rate(5, 1000))))])(lambda: 1)
    TestClient(app).get("/a")
  fails: [[fastapi-limiter==0.2.0, fastapi==0.137.0]]
  passes: [[fastapi-limiter==0.2.0, fastapi==0.136.3]]
verified: {date: 2027-01-02, digest: "6b06044dec39c4a7"}
