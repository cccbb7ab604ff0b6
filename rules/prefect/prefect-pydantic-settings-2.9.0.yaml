title: Prefect imports a class that pydantic-settings 2.9.0 no longer exported
when: {prefect: ">=3.1.0,<3.3.6", pydantic-settings: "==2.9.0"}
breaks: import
symptom: "ImportError: cannot import name 'ConfigFileSourceMixin' from 'pydantic_settings.sources'"
date: 2025-04-18
references: [https://github.com/PrefectHQ/prefect/issues/17852]
reproduce:
  python: "3.12"
  as_of: 2025-04-21
  probe: |
    import os
    os.environ["PREFECT_HOME"] = os.getcwd()
    import prefect.settings
  fails:
    - [prefect==3.3.4, pydantic-settings==2.9.0]
    - [prefect==3.1.0, pydantic-settings==2.9.0]
    - [prefect==3.3.5, pydantic-settings==2.9.0]
  passes:
    - [prefect==3.0.11, pydantic-settings==2.9.0]
    - [prefect==3.3.6, as_of==2025-04-24]
    - [prefect==3.3.4, pydantic-settings==2.8.1]
    - [prefect==3.3.4, pydantic-settings==2.9.1]
verified: {date: 2027-01-02, digest: "9d41bdf77121b7e3"}
