title: sentry-sdk from 1.14 and before 2.63 wraps a plain def handler again on every request with FastAPI 0.137, until the stack overflows
when: {sentry-sdk: ">=1.14,<2.63", fastapi: ">=0.137,<0.142.1"}
breaks: feature
uses: [sentry_sdk.init]
symptom: "RecursionError: maximum recursion depth exceeded"
date: 2026-06-14
references: [https://github.com/getsentry/sentry-python/pull/6569]
reproduce:
  python: "3.12"
  as_of: 2026-06-15
  with: [httpx, jinja2]
  probe: |
    import sys, fastapi, sentry_sdk
    from fastapi.testclient import TestClient
    sentry_sdk.init()
    app, router = fastapi.FastAPI(), fastapi.APIRouter()
    @router.get("/")
    def index():
        return 1
    app.include_router(router)
    with TestClient(app) as client:
        client.get("/")
        sys.setrecursionlimit(150)
        for _ in range(160):
            client.get("/")
  fails:
    - [sentry-sdk==1.14.0, fastapi==0.137.0]
    - [sentry-sdk==2.62.0, fastapi==0.137.0]
    - [sentry-sdk==2.62.0, fastapi==0.142.0, as_of==2026-09-29]
  passes:
    - [sentry-sdk==1.13.0, fastapi==0.137.0]
    - [sentry-sdk==2.63.0, fastapi==0.137.0, as_of==2026-06-16]
    - [sentry-sdk==2.62.0, fastapi==0.136.3]
    - [sentry-sdk==2.62.0, fastapi==0.142.1, as_of==2026-09-29]
verified: {date: 2027-01-02, digest: "dee417d4fd49a567"}
