title: LangGraph 0.5 before 0.5.3 lists its base classes in an order that clashes with langchain-core 0.3.69
when: {langgraph: ">=0.5,<0.5.3", langchain-core: ">=0.3.69"}
breaks: main
uses: ["langgraph"]
symptom: "Cannot create a consistent method resolution"
date: 2025-07-15
references: [https://github.com/langchain-ai/langgraph/issues/5658, https://github.com/langchain-ai/langgraph/pull/5485]
reproduce:
  python: "3.11"
  as_of: 2025-07-20
  probe: import langgraph.graph
  fails: [[langgraph==0.5.2, langchain-core==0.3.69], [langgraph==0.5.0, langchain-core==0.3.69]]
  passes:
    - [langgraph==0.4.10, langchain-core==0.3.69]
    - [langgraph==0.5.3, langchain-core==0.3.69]
    - [langgraph==0.5.2, langchain-core==0.3.68]
verified: {date: 2027-01-02, digest: "38dbb6b971591411"}
