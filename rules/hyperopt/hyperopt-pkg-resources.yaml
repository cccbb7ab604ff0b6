title: Hyperopt imports pkg_resources, which setuptools 82 removed
when: {hyperopt: "<0.3", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://github.com/hyperopt/hyperopt/issues/946]
reproduce:
  python: "3.12"
  as_of: 2026-02-22
  probe: import hyperopt
  fails: [[hyperopt==0.2.7, setuptools==82.0.0], [hyperopt==0.2.7, no setuptools]]
  passes: [[hyperopt==0.2.7, setuptools==81.0.0], [hyperopt==0.3.0, setuptools==82.0.0, as_of==2026-07-27]]
verified: {date: 2027-01-02, digest: "4a1f09d2ab44189d"}
