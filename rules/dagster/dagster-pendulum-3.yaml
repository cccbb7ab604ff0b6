title: Dagster takes Pendulum 3 for Pendulum 1, and asks it for a class that it lacks
when: {dagster: "<1.5.7", pendulum: ">=3"}
breaks: import
symptom: "AttributeError: module 'pendulum' has no attribute 'Pendulum'"
date: 2023-12-16
references: [https://github.com/dagster-io/dagster/issues/17285]
reproduce:
  python: "3.10"
  as_of: 2023-12-19
  probe: import dagster
  fails:
    - [dagster==1.5.4, pendulum==3.0.0]
    - [dagster==0.15.10, pendulum==3.0.0]
    - [dagster==1.5.6, pendulum==3.0.0]
  passes: [[dagster==1.5.7], [dagster==1.5.4, pendulum==0.4]]
verified: {date: 2027-01-02, digest: "d61206d136fbee5f"}
