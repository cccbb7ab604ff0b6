title: LangChain's older Qdrant class calls search, which qdrant-client 1.16 removed
when: {langchain-qdrant: "*", qdrant-client: ">=1.16"}
breaks: feature
uses: ["langchain_qdrant.Qdrant"]
symptom: "'QdrantClient' object has no attribute 'search'"
date: 2025-11-17
references: [https://github.com/qdrant/qdrant-client/issues/1118]
advice: QdrantVectorStore, which replaces the class, works.
reproduce:
  python: "3.11"
  as_of: 2025-11-19
  probe: |
    from langchain_core.embeddings import FakeEmbeddings
    from langchain_qdrant import Qdrant
    from qdrant_client import QdrantClient, models
    client = QdrantClient(":memory:")
    client.create_collection("notes", models.VectorParams(size=2, distance="Cosine"))
    Qdrant(client, "notes", FakeEmbeddings(size=2)).similarity_search("one")
  fails: [[langchain-qdrant==1.1.0, qdrant-client==1.16.0]]
  passes: [[langchain-qdrant==1.1.0, qdrant-client==1.15.1]]
verified: {date: 2027-01-02, digest: "f9359543fc0fbc6a"}
