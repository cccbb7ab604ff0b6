title: anthropic before 0.40 passes proxies to httpx, which 0.28 no longer takes
when: {anthropic: ">0.2.10,<0.40", httpx: ">=0.28"}
breaks: main
uses: ["anthropic", "langchain_anthropic"]
symptom: "__init__() got an unexpected keyword argument 'proxies'"
date: 2024-11-28
references: [https://github.com/anthropics/anthropic-sdk-python/issues/767]
reproduce:
  python: "3.11"
  as_of: 2024-11-30
  probe: |
    import anthropic
    (getattr(anthropic, "Anthropic", None) or anthropic.Client)(api_key="placeholder")
  fails:
    - [anthropic==0.39.0, httpx==0.28.0]
    - [anthropic==0.3.2, httpx==0.28.0]
  passes:
    - [anthropic==0.40.0, httpx==0.28.0]
    - [anthropic==0.39.0, httpx==0.27.2]
    - [anthropic==0.2.10, httpx==0.28.0]
verified: {date: 2027-01-02, digest: "69f1d0e142004529"}
