title: Prophet before 1.1.3 imports pkg_resources, which setuptools 82 removed
when: {prophet: "<1.1.3", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.10"
  as_of: 2023-05-01
  probe: import prophet
  fails: [[prophet==1.1.2, setuptools==82.0.0]]
  passes: [[prophet==1.1.3, setuptools==82.0.0, as_of==2023-05-19], [prophet==1.1.2, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "c1b5d34d8cd0b069"}
