title: Prefect imports a module that only pydantic-settings 2.9 has, and allows older ones
when: {prefect: "==3.7.2", pydantic-settings: "<2.9"}
breaks: import
symptom: "No module named 'pydantic_settings.exceptions'"
date: 2026-05-23
references: [https://github.com/PrefectHQ/prefect/issues/22074]
reproduce:
  python: "3.12"
  as_of: 2026-05-26
  probe: |
    import os
    os.environ["PREFECT_HOME"] = os.getcwd()
    import prefect.settings
  fails: [[prefect==3.7.2, pydantic-settings==2.8.1]]
  passes:
    - [prefect==3.7.2, pydantic-settings==2.9.1]
    - [prefect==3.7.1, pydantic-settings==2.8.1]
    - [prefect==3.7.3, as_of==2026-06-10]
verified: {date: 2027-01-02, digest: "4c2310826290034c"}
