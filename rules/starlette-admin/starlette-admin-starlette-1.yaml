title: starlette-admin before 0.15 passes Jinja options to Jinja2Templates, which Starlette 1 no longer takes
when: {starlette-admin: "<0.15", starlette: ">=1"}
breaks: main
uses: [starlette_admin]
symptom: "TypeError: ...__init__() got an unexpected keyword argument 'extensions'"
date: 2026-03-22
references: [https://starlette.dev/release-notes/#100-march-22-2026]
reproduce:
  python: "3.12"
  as_of: 2026-03-24
  with: [httpx]
  probe: |
    from starlette.applications import Starlette
    from starlette.testclient import TestClient
    from starlette_admin import BaseAdmin
    app = Starlette()
    BaseAdmin().mount_to(app)
    TestClient(app).get("/admin/")
  fails: [[starlette-admin==0.14.1, starlette==1.0.0]]
  passes: [[starlette-admin==0.15.0, starlette==1.0.0], [starlette-admin==0.14.1, starlette==0.52.1]]
verified: {date: 2027-01-02, digest: "539c724db88625d5"}
