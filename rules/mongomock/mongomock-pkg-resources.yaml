title: mongomock before 4.2.0.post1 imports pkg_resources, which setuptools 82 removed
when: {mongomock: "<4.2.0.post1", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import mongomock
  fails: [[mongomock==4.1.2, setuptools==82.0.0], [mongomock==4.1.2, no setuptools]]
  passes: [[mongomock==4.2.0.post1, setuptools==82.0.0], [mongomock==4.1.2, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "a54ac36843453bfc"}
