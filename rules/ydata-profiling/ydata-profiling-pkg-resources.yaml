title: ydata-profiling imports pkg_resources, which setuptools 82 removed
when: {ydata-profiling: ">=4.3", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://github.com/Data-Centric-AI-Community/fg-data-profiling/issues/1618]
fixes: [["setuptools<82"]]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  probe: import ydata_profiling
  fails: [[ydata-profiling==4.17.0, setuptools==82.0.0]]
  passes:
    - [ydata-profiling==4.17.0, setuptools==81.0.0]
    - [ydata-profiling==4.2.0, setuptools==82.0.0, python==3.10, as_of==2023-06-01]
verified: {date: 2027-01-02, digest: "a30eb1638ee6ff6d"}
