title: langgraph-checkpoint 1 gained a store package that hides the one of older LangGraph releases
when: {langgraph: ">=0.2.7,<0.2.32", langgraph-checkpoint: ">=1.0.14"}
breaks: import
symptom: "ImportError: cannot import name 'V' from 'langgraph.store.base'"
date: 2024-09-30
references: [https://github.com/langchain-ai/langgraph/issues/1937]
reproduce:
  python: "3.11"
  as_of: 2024-10-03
  probe: import langgraph.graph
  fails:
    - [langgraph==0.2.16, langgraph-checkpoint==1.0.14]
    - [langgraph==0.2.7, langgraph-checkpoint==1.0.14]
    - [langgraph==0.2.28, langgraph-checkpoint==1.0.14]
  passes:
    - [langgraph==0.2.6, langgraph-checkpoint==1.0.14]
    - [langgraph==0.2.32]
    - [langgraph==0.2.16, langgraph-checkpoint==1.0.12]
verified: {date: 2027-01-02, digest: "4751eb2deb5d5ad5"}
