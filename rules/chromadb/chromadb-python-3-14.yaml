title: Chroma before 1.5.3 reads its settings with pydantic.v1, which does not work on Python 3.14
when: {chromadb: "<1.5.3", python: ">=3.14", pydantic: "<2.13"}
breaks: import
symptom: "unable to infer type for attribute"
date: 2025-10-07
references: [https://github.com/chroma-core/chroma/issues/6546]
reproduce:
  python: "3.14"
  as_of: 2026-03-10
  probe: import chromadb
  fails: [[chromadb==1.5.2, pydantic==2.12.5]]
  passes:
    - [chromadb==1.5.4, pydantic==2.12.5]
    - [chromadb==1.5.2, python==3.13, pydantic==2.12.5]
    - [chromadb==1.5.2, pydantic==2.13.0, as_of==2026-04-15]
verified: {date: 2027-01-02, digest: "9ef317f7d1ee52a5"}
