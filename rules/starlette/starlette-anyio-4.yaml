title: The test client of Starlette before 0.22 calls anyio.start_blocking_portal, which AnyIO 4 removed
when: {starlette: ">=0.19,<0.22", anyio: ">=4"}
breaks: feature
uses: [starlette.testclient, fastapi.testclient]
symptom: "AttributeError: module 'anyio' has no attribute 'start_blocking_portal'"
date: 2023-08-30
references: [https://github.com/Kludex/starlette/issues/2262]
reproduce:
  python: "3.10"
  as_of: 2023-09-01
  with: [requests, httpx]
  probe: |
    from starlette.applications import Starlette
    from starlette.testclient import TestClient
    TestClient(Starlette()).get("/")
  fails: [[starlette==0.20.4, anyio==4.0.0], [starlette==0.21.0, anyio==4.0.0], [starlette==0.19.0, anyio==4.0.0]]
  passes: [[starlette==0.22.0, anyio==4.0.0], [starlette==0.18.0], [starlette==0.20.4, anyio==3.7.1]]
verified: {date: 2027-01-02, digest: "a51f246f1204f4e0"}
