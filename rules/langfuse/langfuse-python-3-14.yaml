title: Langfuse before 4 builds its API models on pydantic.v1, which cannot read annotations on Python 3.14
when: {langfuse: "<4", python: ">=3.14", pydantic: "<2.13"}
breaks: import
symptom: "unable to infer type for attribute"
date: 2025-10-07
references: [https://github.com/strands-agents/evals/issues/171]
reproduce:
  python: "3.14"
  as_of: 2026-03-15
  probe: import langfuse
  fails: [[langfuse==3.10.0, pydantic==2.12.5]]
  passes:
    - [langfuse==3.10.0, pydantic==2.13.0, as_of==2026-04-15]
    - [langfuse==4.0.0, pydantic==2.12.5]
    - [langfuse==3.10.0, python==3.13]
verified: {date: 2027-01-02, digest: "740f848495da4fdd"}
