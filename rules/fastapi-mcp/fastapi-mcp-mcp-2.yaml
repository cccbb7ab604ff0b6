title: fastapi-mcp passes its description by position, which the Server of mcp 2.0 does not take
when: {fastapi-mcp: "*", mcp: ">=2"}
breaks: main
uses: [fastapi_mcp.FastApiMCP]
symptom: "TypeError: ...__init__() takes 2 positional arguments but 3 were given"
date: 2026-07-28
references: [https://github.com/tadata-org/fastapi_mcp/issues/321]
reproduce:
  python: "3.12"
  as_of: 2026-07-30
  probe: |
    import fastapi, fastapi_mcp
    fastapi_mcp.FastApiMCP(fastapi.FastAPI())
  fails: [[fastapi-mcp==0.4.0, mcp==2.0.0]]
  passes: [[fastapi-mcp==0.4.0, mcp==1.30.0, as_of==2026-09-09]]
verified: {date: 2027-01-02, digest: "91b71eb9b24affe4"}
