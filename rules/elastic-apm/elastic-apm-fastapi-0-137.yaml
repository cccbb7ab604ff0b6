title: elastic-apm before 6.26.2 reads the path of every route, which an included router of FastAPI 0.137 lacks
when: {elastic-apm: "<6.26.2", fastapi: ">=0.137"}
breaks: main
uses: [elasticapm.contrib.starlette]
symptom: "AttributeError: '_IncludedRouter' object has no attribute 'path'"
date: 2026-06-14
references: [https://github.com/elastic/apm-agent-python/pull/2693]
reproduce:
  python: "3.12"
  as_of: 2026-06-16
  with: [httpx]
  probe: |
    import fastapi
    from elasticapm.contrib.starlette import ElasticAPM, make_apm_client
    from fastapi.testclient import TestClient
    app, router = fastapi.FastAPI(), fastapi.APIRouter()
    router.get("/")(lambda: 1)
    app.include_router(router)
    offline = {"DISABLE_SEND": True, "CENTRAL_CONFIG": False, "CLOUD_PROVIDER": "none", "SERVER_URL": "http://127.0.0.1:9", "SERVER_VERSION": (8, 0, 0)}
    app.add_middleware(ElasticAPM, client=make_apm_client({"SERVICE_NAME": "shop", **offline}))
    TestClient(app).get("/")
  fails:
    - [elastic-apm==6.13.2, fastapi==0.137.0]
    - [elastic-apm==6.26.1, fastapi==0.137.0]
    - [elastic-apm==6.26.1, fastapi==0.170.9, as_of==2026-12-31]
  passes:
    - [elastic-apm==6.26.2, fastapi==0.137.0, as_of==2026-06-22]
    - [elastic-apm==6.26.1, fastapi==0.136.3]
verified: {date: 2027-01-02, digest: "3a3fae5523094256"}
