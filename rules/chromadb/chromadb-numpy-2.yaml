title: Chroma before 0.5.1 uses np.float_, which NumPy 2 removed
when: {chromadb: "<0.5.1", numpy: ">=2"}
breaks: import
symptom:
  - "`np.float_` was removed in the NumPy 2.0 release"
  - "`np.NaN` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  probe: import chromadb
  fails: [[chromadb==0.5.0, numpy==2.0.0]]
  passes: [[chromadb==0.5.1], [chromadb==0.5.0, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "78a53067347a8124"}
