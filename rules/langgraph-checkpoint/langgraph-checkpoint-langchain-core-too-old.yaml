title: langgraph-checkpoint passes allowed_objects, which most langchain-core releases that it allows lack
when: {langgraph-checkpoint: ">=4.1.0", langchain-core: ["<0.3.81", ">=1,<1.2.5"]}
breaks: import
symptom: "Reviver.__init__() got an unexpected keyword argument 'allowed_objects'"
date: 2026-05-12
references: [https://github.com/langchain-ai/langgraph/pull/8266, https://github.com/langchain-ai/langgraph/pull/8669]
reproduce:
  python: "3.12"
  as_of: 2026-05-15
  probe: import langgraph.checkpoint.base
  fails:
    - [langgraph-checkpoint==4.1.0, langchain-core==1.2.4]
    - [langgraph-checkpoint==4.4.2, langchain-core==1.2.4, as_of==2026-12-22]
    - [langgraph-checkpoint==4.1.0, langchain-core==0.3.80]
    - [langgraph-checkpoint==4.1.0, langchain-core==1.0.0]
  passes:
    - [langgraph-checkpoint==4.0.3, langchain-core==1.2.4]
    - [langgraph-checkpoint==4.1.0, langchain-core==0.3.81]
    - [langgraph-checkpoint==4.1.0, langchain-core==1.2.5]
verified: {date: 2027-01-02, digest: "1a0652c7e09be4de"}
