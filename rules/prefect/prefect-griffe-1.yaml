title: Prefect imports modules that Griffe 1 removed
when: {prefect: ">=2,<2.19.9", griffe: ">=1"}
breaks: import
symptom: "No module named 'griffe.dataclasses'"
date: 2024-08-16
references: [https://github.com/PrefectHQ/prefect/issues/14978]
reproduce:
  python: "3.10"
  as_of: 2024-08-19
  probe: from prefect import task
  fails: [[prefect==2.19.8, griffe==1.0.0], [prefect==2.14.6, griffe==1.0.0]]
  passes: [[prefect==2.19.8, griffe==0.49.0], [prefect==2.19.9], [prefect==1.4.1, griffe==1.0.0]]
verified: {date: 2027-01-02, digest: "70c8f3237bfaeabd"}
