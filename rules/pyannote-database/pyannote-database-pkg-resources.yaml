title: pyannote.database before 5.1.1 imports pkg_resources, which setuptools 82 removed
when: {pyannote-database: "<5.1.1", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2025-01-20
  probe: import pyannote.database
  fails: [[pyannote-database==5.1.0, setuptools==82.0.0]]
  passes: [[pyannote-database==5.1.1, setuptools==82.0.0], [pyannote-database==5.1.0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "d3e32c12a2a40aee"}
