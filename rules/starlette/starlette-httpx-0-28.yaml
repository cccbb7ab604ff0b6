title: The test client of Starlette before 0.37.2 passes app=, which httpx 0.28 removed
when: {starlette: "<0.37.2", httpx: ">=0.28"}
breaks: feature
uses: [starlette.testclient, fastapi.testclient]
symptom: "TypeError: ...__init__() got an unexpected keyword argument 'app'"
date: 2024-11-28
references: [https://github.com/encode/httpx/blob/master/CHANGELOG.md, https://github.com/Kludex/starlette/releases]
reproduce:
  python: "3.11"
  as_of: 2024-11-30
  probe: |
    from starlette.applications import Starlette
    from starlette.testclient import TestClient
    TestClient(Starlette())
  fails: [[starlette==0.37.1, httpx==0.28.0]]
  passes: [[starlette==0.37.2, httpx==0.28.0], [starlette==0.37.1, httpx==0.27.2]]
verified: {date: 2027-01-02, digest: "4e8262902e971395"}
