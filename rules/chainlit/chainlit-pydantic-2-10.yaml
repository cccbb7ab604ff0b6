title: pydantic 2.10.2 will not build Chainlit's settings class, whose annotations are not yet defined
when: {chainlit: "<2.0.0", pydantic: ">=2.10.2"}
breaks: import
symptom: "`CodeSettings` is not fully defined"
date: 2024-11-26
references: [https://github.com/Chainlit/chainlit/issues/1544]
reproduce:
  python: "3.11"
  as_of: 2024-11-29
  probe: |
    import os
    os.environ["OTEL_SDK_DISABLED"] = "true"
    import chainlit
  fails:
    - [chainlit==1.3.2, pydantic==2.10.2]
    - [chainlit==1.0.0, pydantic==2.10.2]
    - [chainlit==1.3.2, pydantic==2.14.4, as_of==2026-11-19]
  passes: [[chainlit==2.0.0, pydantic==2.10.2, as_of==2025-01-06], [chainlit==1.3.2, pydantic==2.10.1]]
verified: {date: 2027-01-02, digest: "db540c438903598f"}
