title: pylama imports pkg_resources, which setuptools 82 removed
when: {pylama: "*", setuptools: [absent, ">=82"]}
breaks: main
uses: [pylama]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import pylama.main
  fails: [[pylama==8.4.1, setuptools==82.0.0], [pylama==8.4.1, no setuptools]]
  passes: [[pylama==8.4.1, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "c553c784fe5d0011"}
