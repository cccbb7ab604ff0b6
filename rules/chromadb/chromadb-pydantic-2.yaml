title: Early Chroma releases import BaseSettings, which pydantic 2 moved to another package
when: {chromadb: "<0.3.27", pydantic: ">=2"}
breaks: import
symptom: "`BaseSettings` has been moved to the `pydantic-settings` package"
date: 2023-06-30
references: [https://github.com/chroma-core/chroma/issues/774]
reproduce:
  python: "3.10"
  as_of: 2023-07-08
  probe: import chromadb
  fails: [[chromadb==0.3.26, pydantic==2.0]]
  passes: [[chromadb==0.3.27, as_of==2023-07-10], [chromadb==0.3.26, pydantic==1.10.27, as_of==2026-10-29]]
verified: {date: 2027-01-02, digest: "4fe1f19e237cd7e7"}
