title: gevent before 23.7 imports pkg_resources, which setuptools 82 removed
when: {gevent: "<23.7", setuptools: [absent, ">=82"]}
breaks: main
uses: [gevent.monkey, locust]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.10"
  as_of: 2026-02-10
  probe: |
    from gevent import monkey
    monkey.patch_all()
  fails: [[gevent==22.10.2, setuptools==82.0.0], [gevent==22.10.2, no setuptools]]
  passes: [[gevent==23.7.0, setuptools==82.0.0], [gevent==22.10.2, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "1885ff35f294f8b9"}
