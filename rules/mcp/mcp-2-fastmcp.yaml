title: mcp 2 renamed FastMCP to MCPServer and removed mcp.server.fastmcp
when: {mcp: ">=2"}
breaks: feature
uses: ["mcp.server.fastmcp"]
symptom: "No module named 'mcp.server.fastmcp'"
date: 2026-07-28
references:
  - https://github.com/avivsinai/langfuse-mcp/issues/67
  - https://py.sdk.modelcontextprotocol.io/v2/migration/#fastmcp-renamed-to-mcpserver
advice: Or import MCPServer from mcp.server.mcpserver.
reproduce:
  python: "3.11"
  as_of: 2026-12-25
  probe: from mcp.server.fastmcp import FastMCP
  fails: [[mcp==2.4.1], [mcp==2.0.0]]
  passes: [[mcp==1.30.0]]
verified: {date: 2027-01-02, digest: "98b41730c8bbd93f"}
