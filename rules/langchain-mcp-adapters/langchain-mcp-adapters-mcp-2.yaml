title: langchain-mcp-adapters before 0.3.2 imports names that mcp 2 removed
when: {langchain-mcp-adapters: "<0.3.2", mcp: ">=2"}
breaks: main
uses: ["langchain_mcp_adapters"]
symptom:
  - "cannot import name ... from 'mcp."
  - "No module named 'mcp."
date: 2026-07-28
references: [https://py.sdk.modelcontextprotocol.io/v2/migration/]
reproduce:
  python: "3.11"
  as_of: 2026-07-30
  probe: import langchain_mcp_adapters.client
  fails: [[langchain-mcp-adapters==0.3.1, mcp==2.0.0]]
  passes:
    - [langchain-mcp-adapters==0.3.2, as_of==2026-08-08]
    - [langchain-mcp-adapters==0.3.1, mcp==1.30.0, as_of==2026-09-09]
verified: {date: 2027-01-02, digest: "ce7d4eeb8f3b8ecc"}
