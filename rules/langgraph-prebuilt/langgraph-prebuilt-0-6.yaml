title: langgraph-prebuilt 0.6 imports langgraph._internal, which langgraph has only from 0.6
when: {langgraph-prebuilt: ">=0.6", langgraph: "<0.6"}
breaks: main
uses: ["langgraph.prebuilt"]
symptom: "No module named 'langgraph._internal'"
date: 2025-07-28
references: [https://github.com/langchain-ai/langgraph/issues/5762]
reproduce:
  python: "3.11"
  as_of: 2025-07-30
  probe: import langgraph.prebuilt
  fails: [[langgraph-prebuilt==0.6.0, langgraph==0.5.0]]
  passes:
    - [langgraph-prebuilt==0.5.1, langgraph==0.5.0, as_of==2025-06-28]
    - [langgraph-prebuilt==0.6.0, langgraph==0.6.0]
verified: {date: 2027-01-02, digest: "d2f3bdb2a70579e7"}
