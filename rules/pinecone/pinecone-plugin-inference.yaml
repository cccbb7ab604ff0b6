title: pinecone 6 to 8 refuses to start while the pinecone-plugin-inference of older clients is installed
when: {pinecone: ">=6,<9", pinecone-plugin-inference: "*"}
breaks: import
symptom: "The `pinecone-plugin-inference` package has been deprecated"
date: 2025-02-07
references: [https://github.com/langchain-ai/langchain/issues/29713]
advice: Uninstall pinecone-plugin-inference, and the pinecone-client that brings it.
reproduce:
  python: "3.11"
  as_of: 2025-02-12
  probe: import pinecone
  fails: [[pinecone==6.0.0, pinecone-plugin-inference==3.1.0]]
  passes:
    - [pinecone==5.4.2, pinecone-plugin-inference==3.1.0]
    - [pinecone==9.0.0, pinecone-plugin-inference==3.1.0, as_of==2026-08-01]
    - [pinecone==6.0.0]
verified: {date: 2027-01-02, digest: "41040d9227dd55e2"}
