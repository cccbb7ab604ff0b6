title: Ray 2.4 to 2.9 imports pkg_resources, which setuptools 82 removed
when: {ray: ">=2.4,<2.10", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.10"
  as_of: 2024-03-25
  probe: import ray
  fails: [[ray==2.5.1, setuptools==82.0.0]]
  passes: [[ray==2.3.1, setuptools==82.0.0], [ray==2.10.0, setuptools==82.0.0], [ray==2.5.1, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "4198811eeab0f470"}
