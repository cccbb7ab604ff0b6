title: pymilvus before 2.5.5 imports pkg_resources, which setuptools 82 removed
when: {pymilvus: "<2.5.5", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2025-03-10
  probe: import pymilvus
  fails: [[pymilvus==2.5.4, setuptools==82.0.0]]
  passes: [[pymilvus==2.5.5, setuptools==82.0.0], [pymilvus==2.5.4, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "91c501293143f7e8"}
