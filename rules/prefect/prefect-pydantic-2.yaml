title: Prefect 2 was written for pydantic 1, and its early releases allow pydantic 2
when: {prefect: ">=2,<2.10.19", pydantic: ">=2"}
breaks: import
symptom: ["ImportError: cannot import name 'SecretField' from 'pydantic'", "pydantic.errors.Pydantic...Error"]
date: 2023-06-30
references: [https://github.com/PrefectHQ/prefect/issues/10143]
reproduce:
  python: "3.10"
  as_of: 2023-07-03
  probe: import prefect
  fails: [[prefect==2.10.18, pydantic==2.0]]
  passes:
    - [prefect==2.10.18, pydantic==1.10.9]
    - [prefect==2.10.19, as_of==2023-07-08]
    - [prefect==1.4.1, pydantic==2.0]
verified: {date: 2027-01-02, digest: "fa76584f5ba3322d"}
