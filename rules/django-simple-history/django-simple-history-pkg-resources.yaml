title: django-simple-history before 3.4 imports pkg_resources, which setuptools 82 removed
when: {django-simple-history: "<3.4", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  with: [django<4.2]
  probe: import simple_history
  fails: [[django-simple-history==3.3.0, setuptools==82.0.0], [django-simple-history==3.3.0, no setuptools]]
  passes: [[django-simple-history==3.4.0, setuptools==82.0.0], [django-simple-history==3.3.0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "84f026f3a4d63de4"}
