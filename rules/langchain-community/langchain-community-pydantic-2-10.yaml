title: pydantic 2.10 cannot resolve the annotations of LangChain's SQL toolkit
when: {langchain-community: ">=0.3.0,<0.3.8", pydantic: ">=2.10,<2.11.0"}
breaks: feature
uses: [".SQLDatabaseToolkit", ".create_sql_agent", "langchain_community.agent_toolkits"]
symptom: "`SQLDatabaseToolkit` is not fully defined"
date: 2024-11-20
references: [https://github.com/langchain-ai/langchain/issues/28284]
reproduce:
  python: "3.11"
  as_of: 2024-11-21
  probe: |
    from langchain_community.agent_toolkits import SQLDatabaseToolkit
    from langchain_community.llms.fake import FakeListLLM
    from langchain_community.utilities import SQLDatabase
    SQLDatabaseToolkit(db=SQLDatabase.from_uri("sqlite://"), llm=FakeListLLM(responses=["a"]))
  fails:
    - [langchain-community==0.3.7, pydantic==2.10.0]
    - [langchain-community==0.3.0, pydantic==2.10.0]
    - [langchain-community==0.3.7, pydantic==2.10.6, as_of==2025-01-24]
  passes:
    - [langchain-community==0.2.19, pydantic==2.10.0]
    - [langchain-community==0.3.8, pydantic==2.10.0, as_of==2024-11-23]
    - [langchain-community==0.3.7, pydantic==2.9.2]
    - [langchain-community==0.3.7, pydantic==2.11.0, as_of==2025-03-27]
verified: {date: 2027-01-02, digest: "47bfa12967b25f48"}
