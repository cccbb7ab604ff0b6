title: aioresponses from 0.7.2 and before 0.7.5 imports pkg_resources, which setuptools 82 removed
when: {aioresponses: ">=0.7.2,<0.7.5", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  with: [packaging, aiohttp<3.9]
  probe: import aioresponses
  fails:
    - [aioresponses==0.7.4, setuptools==82.0.0]
    - [aioresponses==0.7.2, setuptools==82.0.0]
    - [aioresponses==0.7.4, no setuptools]
  passes:
    - [aioresponses==0.7.5, setuptools==82.0.0]
    - [aioresponses==0.7.1, setuptools==82.0.0]
    - [aioresponses==0.7.4, setuptools==81.0.0]
verified: {date: 2027-01-02, digest: "32e6e71b7facf9f1"}
