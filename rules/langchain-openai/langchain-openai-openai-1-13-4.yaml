title: LangChain gives one http_client to both OpenAI clients, and openai 1.13.4 checks its kind
when: {langchain-openai: "<0.1.1", openai: ">=1.13.4"}
breaks: feature
uses: ["langchain_openai http_client="]
symptom: "Invalid `http_client` argument"
date: 2024-03-13
references: [https://github.com/langchain-ai/langchain/issues/19116]
reproduce:
  python: "3.11"
  as_of: 2024-03-16
  probe: |
    import httpx, langchain_openai
    langchain_openai.ChatOpenAI(api_key="none", http_client=httpx.Client())
  fails: [[langchain-openai==0.0.8, openai==1.13.4], [langchain-openai==0.0.2, openai==1.13.4]]
  passes:
    - [langchain-openai==0.1.1, openai==1.13.4, as_of==2024-03-22]
    - [langchain-openai==0.0.8, openai==1.13.3]
verified: {date: 2027-01-02, digest: "c46225bdbb11e0ab"}
