title: FastMCP before 2.11.2 gives a setting both a default and a factory, which pydantic 2.12 refuses
when: {fastmcp: ">=2.3.4,<2.11.2", pydantic: ">=2.12"}
breaks: import
symptom: "TypeError: cannot specify both default and default_factory"
date: 2025-10-07
references: [https://github.com/PrefectHQ/fastmcp/issues/1377]
reproduce:
  python: "3.11"
  as_of: 2025-10-09
  probe: import fastmcp
  fails: [[fastmcp==2.11.1, pydantic==2.12.0], [fastmcp==2.3.4, pydantic==2.12.0]]
  passes:
    - [fastmcp==2.3.3, pydantic==2.12.0]
    - [fastmcp==2.11.2, pydantic==2.12.0]
    - [fastmcp==2.11.1, pydantic==2.11.10]
verified: {date: 2027-01-02, digest: "39aa35128129b587"}
