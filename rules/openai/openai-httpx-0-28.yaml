title: openai before 1.55.3 passes proxies to httpx, which 0.28 no longer takes
when: {openai: ">=1,<1.55.3", httpx: ">=0.28"}
breaks: main
uses: ["openai", "langchain_openai", "llama_index.llms.openai"]
symptom: "__init__() got an unexpected keyword argument 'proxies'"
date: 2024-11-28
references: [https://github.com/benavlabs/clientai/pull/27, https://github.com/encode/httpx/blob/master/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2024-11-30
  probe: |
    import openai
    if hasattr(openai, "OpenAI"):
        openai.OpenAI(api_key="placeholder")
  fails: [[openai==1.55.2, httpx==0.28.0], [openai==1.0.0, httpx==0.28.0]]
  passes: [[openai==0.28.1, httpx==0.28.0], [openai==1.55.3, httpx==0.28.0], [openai==1.55.2, httpx==0.27.2]]
verified: {date: 2027-01-02, digest: "068d80dbef33989a"}
