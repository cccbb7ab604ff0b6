title: LlamaIndex's Qdrant store before 0.9 calls search, which qdrant-client 1.16 removed
when: {llama-index-vector-stores-qdrant: "<0.8.8", qdrant-client: ">=1.16"}
breaks: main
uses: ["llama_index.vector_stores.qdrant"]
symptom:
  - "'QdrantClient' object has no attribute 'search'"
  - "cannot import name 'IDF_EMBEDDING_MODELS'"
date: 2025-11-17
references: [https://github.com/run-llama/llama_index/issues/20271, https://github.com/qdrant/qdrant-client/issues/1118]
reproduce:
  python: "3.11"
  as_of: 2025-11-19
  probe: |
    from llama_index.core.schema import TextNode
    from llama_index.core.vector_stores import VectorStoreQuery
    from llama_index.vector_stores.qdrant import QdrantVectorStore
    from qdrant_client import QdrantClient
    store = QdrantVectorStore("notes", client=QdrantClient(":memory:"))
    store.add([TextNode(text="one", embedding=[1.0, 0.0])])
    store.query(VectorStoreQuery(query_embedding=[1.0, 0.0]))
  fails: [[llama-index-vector-stores-qdrant==0.8.7, qdrant-client==1.16.0]]
  passes: [[llama-index-vector-stores-qdrant==0.8.8], [llama-index-vector-stores-qdrant==0.8.7, qdrant-client==1.15.1]]
verified: {date: 2027-01-02, digest: "245ee8b90f1ccb43"}
