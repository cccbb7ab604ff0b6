title: Supervisor before 4.3 imports pkg_resources, which setuptools 82 removed
when: {supervisor: "<4.3", setuptools: [absent, ">=82"]}
breaks: main
uses: [supervisor]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0, http://supervisord.org/changelog]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import supervisor.options
  fails: [[supervisor==4.2.5, setuptools==82.0.0], [supervisor==4.2.5, no setuptools]]
  passes: [[supervisor==4.3.0, setuptools==82.0.0], [supervisor==4.2.5, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "19d2e07f7524218a"}
