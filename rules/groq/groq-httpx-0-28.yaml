title: groq before 0.13 passes proxies to httpx, which 0.28 no longer takes
when: {groq: "<0.13", httpx: ">=0.28"}
breaks: main
uses: ["groq", "langchain_groq"]
symptom: "__init__() got an unexpected keyword argument 'proxies'"
date: 2024-11-28
references: [https://github.com/encode/httpx/blob/master/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2024-11-30
  probe: |
    import groq
    groq.Groq(api_key="placeholder")
  fails: [[groq==0.12.0, httpx==0.28.0]]
  passes: [[groq==0.13.0, httpx==0.28.0], [groq==0.12.0, httpx==0.27.2]]
verified: {date: 2027-01-02, digest: "5442f5886e08340e"}
