title: Faiss before 1.9 is built for NumPy 1
when:
  faiss-cpu | faiss-gpu: "<1.9"
  numpy: ">=2"
breaks: import
symptom:
  - "numpy.core.multiarray failed to import"
  - "_ARRAY_API not found"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  with: [packaging]
  probe: import faiss
  fails: [[faiss-cpu==1.8.0, numpy==2.0.0]]
  passes: [[faiss-cpu==1.9.0, numpy==2.0.0, as_of==2024-10-10], [faiss-cpu==1.8.0, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "56a7a5be5b8a3c47"}
