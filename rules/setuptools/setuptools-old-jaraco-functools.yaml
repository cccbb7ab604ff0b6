title: setuptools from 75.0 on prefers an installed jaraco.functools to its own copy, and releases before 4.0 lack splat
when: {setuptools: ">=75", jaraco-functools: "<4"}
breaks: import
symptom: "ImportError: cannot import name 'splat' from 'jaraco.functools'"
date: 2024-09-15
references: [https://github.com/pypa/setuptools/issues/4665]
reproduce:
  python: "3.11"
  as_of: 2025-03-27
  probe: import setuptools
  fails: [[setuptools==78.1.0, jaraco-functools==3.9.0], [setuptools==75.0.0, jaraco-functools==3.9.0]]
  passes: [[setuptools==74.1.3, jaraco-functools==3.9.0], [setuptools==78.1.0, jaraco-functools==4.0.0]]
verified: {date: 2027-01-02, digest: "830c5d53c019c973"}
