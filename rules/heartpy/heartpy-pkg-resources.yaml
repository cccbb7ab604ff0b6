title: HeartPy imports pkg_resources, which setuptools 82 removed
when: {heartpy: ">=1.2.2", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/latest/history.html#v82-0-0]
reproduce:
  python: "3.12"
  as_of: 2026-02-22
  probe: import heartpy
  fails:
    - [heartpy==1.2.7, setuptools==82.0.0]
    - [heartpy==1.2.7, no setuptools]
    - [heartpy==1.2.2, setuptools==82.0.0]
  passes:
    - [heartpy==1.2.7, setuptools==81.0.0]
    - [heartpy==1.1.7, setuptools==82.0.0]
verified: {date: 2027-01-02, digest: "77954d523c0ca81f"}
