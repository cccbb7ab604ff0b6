title: The middleware of slowapi silently stops limiting routes of included routers on FastAPI 0.137
when: {slowapi: "*", fastapi: ">=0.137"}
breaks: feature
uses: [slowapi.middleware]
effect: wrong-result
symptom: "AssertionError: the rate limit was not applied"
date: 2026-06-14
references: [https://github.com/laurentS/slowapi/issues/281]
reproduce:
  python: "3.12"
  as_of: 2026-06-16
  with: [httpx]
  probe: |
    from slowapi import Limiter, middleware
    from fastapi import APIRouter, FastAPI
    from fastapi.testclient import TestClient
    app, router = FastAPI(), APIRouter()
    router.get("/items")(lambda: [])
    app.include_router(router)
    app.state.limiter = Limiter(lambda: "all", default_limits=["1/hour"])
    app.add_middleware(middleware.SlowAPIMiddleware)
    codes = [TestClient(app).get("/items").status_code for _ in range(2)]
    assert codes == [200, 429], "the rate limit was not applied"
  fails: [[slowapi==0.1.9, fastapi==0.137.0]]
  passes: [[slowapi==0.1.9, fastapi==0.136.3]]
verified: {date: 2027-01-02, digest: "ae5892ac874ec1a9"}
