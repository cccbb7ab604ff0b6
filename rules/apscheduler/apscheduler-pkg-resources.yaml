title: APScheduler before 3.10.2 imports pkg_resources, which setuptools 82 removed
when: {apscheduler: "<3.10.2", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references:
  - https://setuptools.pypa.io/en/stable/history.html#v82-0-0
  - https://apscheduler.readthedocs.io/en/master/versionhistory.html
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import apscheduler
  fails: [[apscheduler==3.10.1, setuptools==82.0.0], [apscheduler==3.10.1, no setuptools]]
  passes: [[apscheduler==3.10.2, setuptools==82.0.0], [apscheduler==3.10.1, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "1841e00531d8001f"}
