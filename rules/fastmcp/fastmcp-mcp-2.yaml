title: FastMCP releases that do not cap mcp rely on names and dependencies that mcp 2 dropped
when: {fastmcp: ">0.2.0,<2.14.2", mcp: ">=2"}
breaks: import
symptom:
  - "cannot import name ... from 'mcp"
  - "No module named 'mcp."
  - "No module named 'pydantic_settings'"
date: 2026-07-28
references: [https://py.sdk.modelcontextprotocol.io/v2/migration/]
reproduce:
  python: "3.11"
  as_of: 2026-07-30
  probe: import fastmcp
  fails:
    - [fastmcp==2.14.1, mcp==2.0.0]
    - [fastmcp==2.14.0, mcp==2.0.0]
  passes:
    - [fastmcp==2.14.2]
    - [fastmcp==2.14.1, mcp==1.30.0, as_of==2026-09-09]
    - [fastmcp==0.2.0, mcp==2.0.0]
verified: {date: 2027-01-02, digest: "a6047c385eea89f1"}
