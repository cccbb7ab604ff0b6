title: nameko imports pkg_resources, which setuptools 82 removed
when: {nameko: "*", setuptools: [absent, ">=82"]}
breaks: main
uses: [nameko]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://github.com/nameko/nameko/pull/791, https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import nameko.cli.main
  fails: [[nameko==2.14.1, setuptools==82.0.0], [nameko==2.14.1, no setuptools]]
  passes: [[nameko==2.14.1, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "7d4987f6a9a9bfef"}
