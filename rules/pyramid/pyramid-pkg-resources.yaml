title: Pyramid before 2.0.3 imports pkg_resources, which setuptools 82 removed
when: {pyramid: "<2.0.3", setuptools: [absent, ">=82"]}
breaks: main
uses: [pyramid]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references:
  - https://setuptools.pypa.io/en/stable/history.html#v82-0-0
  - https://docs.pylonsproject.org/projects/pyramid/en/2.1-branch/whatsnew-2.1.html
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  probe: import pyramid.config
  fails: [[pyramid==2.0.2, setuptools==82.0.0], [pyramid==2.0.2, no setuptools]]
  passes: [[pyramid==2.0.3, as_of==2026-11-28], [pyramid==2.0.2, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "49c10308e4e68bdc"}
