title: pyfiglet before 1.0.1 imports pkg_resources, which setuptools 82 removed
when: {pyfiglet: "<1.0.1", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import pyfiglet
  fails: [[pyfiglet==0.8.post1, setuptools==82.0.0], [pyfiglet==0.8.post1, no setuptools]]
  passes: [[pyfiglet==1.0.1, setuptools==82.0.0], [pyfiglet==0.8.post1, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "d577b3e4ba7a5d63"}
