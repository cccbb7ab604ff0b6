title: fastapi-cache2 imports starlette.templating, which needs Jinja2 at import from Starlette 1.0 on
when: {fastapi-cache2: ">=0.2", starlette: ">=1", jinja2: absent}
breaks: import
symptom: "ImportError: jinja2 must be installed to use Jinja2Templates"
date: 2026-03-22
references: [https://github.com/Kludex/starlette/releases]
reproduce:
  python: "3.12"
  as_of: 2026-03-24
  probe: import fastapi_cache
  fails: [[fastapi-cache2==0.2.2, starlette==1.0.0, no jinja2], [fastapi-cache2==0.2.0, starlette==1.0.0, no jinja2]]
  passes:
    - [fastapi-cache2==0.1.9, starlette==1.0.0, no jinja2]
    - [fastapi-cache2==0.2.2, starlette==0.52.1, no jinja2]
    - [fastapi-cache2==0.2.2, starlette==1.0.0, jinja2==3.1.6]
verified: {date: 2027-01-02, digest: "1ac3949dd8c86dea"}
