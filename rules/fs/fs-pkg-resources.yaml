title: PyFilesystem2 declares its namespace with pkg_resources, which setuptools 82 removed
when: {fs: "*", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  probe: import fs
  fails: [[fs==2.4.16, setuptools==82.0.0], [fs==2.4.16, no setuptools]]
  passes: [[fs==2.4.16, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "04cedab598485249"}
