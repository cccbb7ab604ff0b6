title: kaldiio before 2.18.1 imports pkg_resources, which setuptools 82 removed
when: {kaldiio: "<2.18.1", setuptools: ">=82"}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import kaldiio
  fails: [[kaldiio==2.18.0, setuptools==82.0.0]]
  passes: [[kaldiio==2.18.1, setuptools==82.0.0], [kaldiio==2.18.0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "1ae4254c8423863e"}
