title: coreapi imports pkg_resources, which setuptools 82 removed
when: {coreapi: ">=2.1.1", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import coreapi
  fails: [[coreapi==2.3.3, setuptools==82.0.0], [coreapi==2.1.1, setuptools==82.0.0], [coreapi==2.3.3, no setuptools]]
  passes: [[coreapi==2.1.0, setuptools==82.0.0], [coreapi==2.3.3, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "795d1b74e78b1c5d"}
