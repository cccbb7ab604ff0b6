title: Lightning before 2.4 imports pkg_resources, which setuptools 82 removed
when:
  pytorch-lightning | lightning: "<2.4"
  setuptools: [absent, ">=82"]
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references:
  - https://github.com/Lightning-AI/pytorch-lightning/issues/19009
  - https://setuptools.pypa.io/en/stable/history.html#v82-0-0
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [torch==2.9.1]
  probe: import pytorch_lightning
  fails: [[pytorch-lightning==2.3.3, setuptools==82.0.0]]
  passes: [[pytorch-lightning==2.4.0, setuptools==82.0.0], [pytorch-lightning==2.3.3, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "498147d2d3611d7f"}
