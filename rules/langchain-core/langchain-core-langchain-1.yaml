title: langchain-core before 1.0 reads langchain.verbose and langchain.debug, which langchain 1 no longer has
when: {langchain-core: "<1", langchain: ">=1"}
breaks: main
uses: ["langchain_core", "langchain", "langchain_openai", "langchain_community", "langgraph"]
symptom:
  - "module 'langchain' has no attribute 'verbose'"
  - "module 'langchain' has no attribute 'debug'"
date: 2025-10-17
references: [https://github.com/GenerativeAgents/agent-book/issues/64]
reproduce:
  python: "3.11"
  as_of: 2025-10-20
  force: true
  probe: |
    from langchain_core.language_models import FakeListLLM
    FakeListLLM(responses=["a"]).invoke("b")
  fails: [[langchain-core==0.3.79, langchain==1.0.0]]
  passes: [[langchain-core==1.0.0, langchain==1.0.0], [langchain-core==0.3.79, langchain==0.3.27]]
verified: {date: 2027-01-02, digest: "0642c8c1d710de7d"}
