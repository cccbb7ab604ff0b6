title: Prefect from 3 and before 3.2 cannot build its models with pydantic 2.11
when: {prefect: ">=3,<3.2", pydantic: ">=2.11,<2.11.7"}
breaks: main
uses: [prefect]
symptom: "PydanticUserError: `Tag` not provided for choice"
date: 2025-03-27
references: [https://github.com/PrefectHQ/prefect/issues/17643]
reproduce:
  python: "3.12"
  as_of: 2025-03-29
  probe: |
    from prefect import flow
  fails:
    - [prefect==3.1.15, pydantic==2.11.1]
    - [prefect==3.0.3, pydantic==2.11.0]
    - [prefect==3.1.15, pydantic==2.11.6, as_of==2025-06-14]
  passes:
    - [prefect==2.20.17, pydantic==2.11.1]
    - [prefect==3.2.0, pydantic==2.11.1]
    - [prefect==3.1.15, pydantic==2.10.6]
    - [prefect==3.1.15, pydantic==2.11.7, as_of==2025-06-15]
verified: {date: 2027-01-02, digest: "973997715ea8d016"}
