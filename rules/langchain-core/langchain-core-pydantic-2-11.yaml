title: Chat models of langchain-core 0.3 before 0.3.39 cannot resolve BaseCache with pydantic 2.11
when: {langchain-core: ">=0.3,<0.3.39", pydantic: "==2.11.*"}
breaks: main
uses:
  - "langchain_openai"
  - "langchain_anthropic"
  - "langchain_groq"
  - "langchain_ollama"
  - "langchain_google_genai"
  - "langchain_community.chat_models"
  - "langchain.chat_models"
symptom: "is not fully defined; you should define `BaseCache`"
date: 2025-03-27
references: [https://github.com/GenerativeAgents/agent-book/issues/58]
reproduce:
  python: "3.11"
  as_of: 2025-04-05
  probe: |
    from langchain_openai import ChatOpenAI
    ChatOpenAI(api_key="none")
  fails:
    - [langchain-core==0.3.0, pydantic==2.11.0, langchain-openai==0.2.0]
    - [langchain-core==0.3.38, pydantic==2.11.10, langchain-openai==0.2.0, as_of==2025-10-05]
  passes:
    - [langchain-core==0.3.39, pydantic==2.11.0, langchain-openai==0.2.0]
    - [langchain-core==0.3.0, pydantic==2.10.6, langchain-openai==0.2.0]
    - [langchain-core==0.3.0, pydantic==2.12.0, langchain-openai==0.2.0, as_of==2025-10-10]
    - [langchain-core==0.2.43, pydantic==2.11.0, langchain-openai==0.1.25]
verified: {date: 2027-01-02, digest: "384ffa29b6b7ccc1"}
