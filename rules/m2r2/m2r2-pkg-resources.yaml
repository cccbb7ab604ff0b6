title: m2r2 before 0.3.4 imports pkg_resources, which setuptools 82 removed
when: {m2r2: "<0.3.4", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html]
reproduce:
  python: "3.11"
  as_of: 2025-06-01
  probe: import m2r2
  fails: [[m2r2==0.3.3.post2, setuptools==82.0.0]]
  passes: [[m2r2==0.3.4, setuptools==82.0.0], [m2r2==0.3.3.post2, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "2796d635abc2b060"}
