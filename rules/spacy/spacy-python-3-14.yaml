title: spaCy before 3.8.12 builds its schemas on pydantic.v1, which cannot read annotations on Python 3.14
when: {spacy: "<3.8.12", python: ">=3.14", pydantic: "<2.13"}
breaks: import
symptom: "unable to infer type for attribute \"REGEX\""
date: 2025-10-07
references: [https://github.com/explosion/spaCy/issues/13895]
reproduce:
  python: "3.14"
  as_of: 2025-12-01
  probe: import spacy
  fails: [[spacy==3.8.11, pydantic==2.12.5]]
  passes:
    - [spacy==3.8.11, pydantic==2.13.0, pydantic-core==2.46.0, typing-inspection==0.4.2]
    - [spacy==3.8.13, as_of==2026-04-01]
    - [spacy==3.8.11, python==3.13]
verified: {date: 2027-01-02, digest: "c995395d07e990b1"}
