title: Prefect from 2 and before 2.20.18 cannot load its command line with pydantic 2.11.4
when: {prefect: ">=2,<2.20.18", pydantic: ">=2.11.4"}
breaks: main
uses: [prefect]
symptom: "TypeError: 'type' object is not iterable"
date: 2025-04-29
references: [https://github.com/PrefectHQ/prefect/issues/17947]
reproduce:
  python: "3.12"
  as_of: 2025-04-30
  probe: |
    import prefect.cli
  fails:
    - [prefect==2.20.17, pydantic==2.11.4]
  passes:
    - [prefect==2.20.18, pydantic==2.11.4, as_of==2025-05-02]
    - [prefect==2.20.17, pydantic==2.11.3]
    - [prefect==1.4.1, python==3.9, as_of==2023-01-01, setuptools<80]
verified: {date: 2027-01-02, digest: "50d8783d59d0a0a0"}
