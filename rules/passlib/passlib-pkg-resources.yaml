title: passlib.pwd before 1.9.5 imports pkg_resources, which setuptools 82 removed
when: {passlib: "<1.9.5", setuptools: [absent, ">=82"]}
breaks: feature
uses: [passlib.pwd]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references:
  - https://setuptools.pypa.io/en/stable/history.html#v82-0-0
  - https://github.com/notypecheck/passlib/blob/main/CHANGELOG.md
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  probe: import passlib.pwd
  fails: [[passlib==1.7.4, setuptools==82.0.0], [passlib==1.7.4, no setuptools]]
  passes: [[passlib==1.9.5, setuptools==82.0.0, as_of==2026-11-25], [passlib==1.7.4, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "1b2ee58e2b89b007"}
