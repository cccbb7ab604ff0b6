title: Prefect's settings have default factories that take an argument, which needs pydantic 2.10
when: {prefect: "==3.4.8", pydantic: "<2.10"}
breaks: import
symptom: "missing 1 required positional argument: 'values'"
date: 2025-07-10
references: [https://github.com/PrefectHQ/prefect/issues/18532]
reproduce:
  python: "3.12"
  as_of: 2025-07-13
  probe: |
    import os
    os.environ["PREFECT_HOME"] = os.getcwd()
    import prefect.context
  fails: [[prefect==3.4.8, pydantic==2.9.2]]
  passes:
    - [prefect==3.4.8, pydantic==2.10.1]
    - [prefect==3.4.7, pydantic==2.9.2]
    - [prefect==3.4.9, as_of==2025-07-20]
verified: {date: 2027-01-02, digest: "3bbaf67b1c4d7436"}
