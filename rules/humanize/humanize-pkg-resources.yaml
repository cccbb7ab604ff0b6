title: humanize before 3.12 imports pkg_resources, which setuptools 82 removed
when: {humanize: "<3.12", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import humanize
  fails:
    - [humanize==3.2.0, setuptools==82.0.0]
    - [humanize==3.11.0, setuptools==82.0.0]
    - [humanize==3.2.0, no setuptools]
  passes: [[humanize==3.12.0, setuptools==82.0.0], [humanize==3.2.0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "a63a65c9ef674e8c"}
