title: FastAPI before 0.128.3 passes on_startup, which Starlette 1.0 removed
when: {fastapi: "<0.128.3", starlette: ">=1"}
breaks: main
uses: [fastapi.FastAPI, fastapi.APIRouter]
symptom: "TypeError: ...__init__() got an unexpected keyword argument 'on_startup'"
date: 2026-03-22
references: [https://github.com/headroomlabs-ai/headroom/issues/55]
reproduce:
  python: "3.12"
  as_of: 2026-03-24
  force: true
  probe: |
    import fastapi
    fastapi.FastAPI()
  fails: [[fastapi==0.128.2, starlette==1.0.0]]
  passes: [[fastapi==0.128.3, starlette==1.0.0], [fastapi==0.128.2, starlette==0.52.1]]
verified: {date: 2027-01-02, digest: "bafdeed4e9cb0872"}
