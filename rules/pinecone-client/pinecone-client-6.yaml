title: pinecone-client 6 only raises an error, as the project is now called pinecone
when: {pinecone-client: ">=6"}
breaks: import
symptom: "The official Pinecone python package has been renamed from `pinecone-client` to `pinecone`"
date: 2025-02-21
references: [https://github.com/deepset-ai/haystack-core-integrations/issues/1430]
advice: Uninstall pinecone-client, and then install pinecone.
reproduce:
  python: "3.11"
  as_of: 2025-02-23
  probe: import pinecone
  fails: [[pinecone-client==6.0.0]]
  passes: [[pinecone-client==5.0.1]]
verified: {date: 2027-01-02, digest: "583299348bcd38dd"}
