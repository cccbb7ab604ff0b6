title: resampy before 0.4.3 imports pkg_resources, which setuptools 82 removed
when: {resampy: "<0.4.3", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html]
reproduce:
  python: "3.11"
  as_of: 2024-05-20
  probe: import resampy
  fails: [[resampy==0.4.2, setuptools==82.0.0]]
  passes: [[resampy==0.4.3, setuptools==82.0.0], [resampy==0.4.2, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "80ec0860da6dd2f2"}
