title: dbt logs its events with an argument that protobuf 5 removed
when: {dbt-core: [">=1.5,<1.5.11", ">=1.6,<1.6.11", ">=1.7,<1.7.10"], protobuf: ">=5"}
breaks: main
symptom: "got an unexpected keyword argument 'including_default_value_fields'"
date: 2024-03-13
references: [https://github.com/astronomer/astronomer-cosmos/issues/891]
reproduce:
  python: "3.10"
  as_of: 2024-03-15
  probe: |
    import dbt.exceptions
    from dbt.events.types import MainReportVersion
    MainReportVersion(version="1").to_dict()
  fails:
    - [dbt-core==1.7.9, protobuf==5.26.0]
    - [dbt-core==1.5.0, protobuf==5.26.0]
    - [dbt-core==1.5.10, protobuf==5.26.0]
    - [dbt-core==1.6.10, protobuf==5.26.0]
  passes:
    - [dbt-core==1.7.9, protobuf==4.25.9, as_of==2026-03-25]
    - [dbt-core==1.7.10]
    - [dbt-core==1.6.11, as_of==2024-03-30]
    - [dbt-core==1.5.11]
    - [dbt-core==1.4.9]
verified: {date: 2027-01-02, digest: "12980cf9e0142fc1"}
