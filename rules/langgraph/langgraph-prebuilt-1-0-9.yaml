title: langgraph-prebuilt 1.0.9 imports names that langgraph has only from 1.1.5
when: {langgraph-prebuilt: ">=1.0.9", langgraph: "<1.1.5"}
breaks: main
uses: ["langgraph.prebuilt", "langchain.agents"]
symptom: "ImportError: cannot import name ... from 'langgraph.runtime'"
date: 2026-04-03
references: [https://github.com/langchain-ai/langgraph/issues/7404]
reproduce:
  python: "3.11"
  as_of: 2026-04-05
  probe: import langgraph.prebuilt
  fails: [[langgraph-prebuilt==1.0.9, langgraph==1.1.4]]
  passes: [[langgraph-prebuilt==1.0.8, langgraph==1.1.4], [langgraph-prebuilt==1.0.9, langgraph==1.1.5]]
verified: {date: 2027-01-02, digest: "6213e2ad30c1397a"}
