title: httpcore from 0.17.3 and before 1.0.7 reads anyio.abc without importing it, which fails with anyio 4.15.0
when: {httpcore: ">=0.17.3,<1.0.7", anyio: "==4.15.0"}
breaks: import
symptom: "AttributeError: module 'anyio' has no attribute 'abc'"
date: 2026-09-02
references:
  - https://github.com/agronholm/anyio/issues/1311
  - https://github.com/AssemblyAI/assemblyai-python-sdk/pull/237
reproduce:
  python: "3.12"
  as_of: 2026-09-04
  probe: import httpcore
  fails: [[httpcore==0.17.3, anyio==4.15.0], [httpcore==1.0.6, anyio==4.15.0]]
  passes:
    - [httpcore==1.0.7, anyio==4.15.0]
    - [httpcore==0.17.2, anyio==4.15.0]
    - [httpcore==0.17.3, anyio==4.15.1, as_of==2026-09-07]
    - [httpcore==0.17.3, anyio==4.14.2]
verified: {date: 2027-01-02, digest: "8be76e027bb16ece"}
