title: torchmetrics before 1.0 imports pkg_resources, which setuptools 82 removed
when: {torchmetrics: "<1", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.10"
  as_of: 2023-07-10
  with: [torch==2.0.1, lightning-utilities==0.15.2]
  probe: import torchmetrics
  fails: [[torchmetrics==0.11.4, setuptools==82.0.0]]
  passes: [[torchmetrics==1.0.0, setuptools==82.0.0], [torchmetrics==0.11.4, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "da2c9bf1cdbe4232"}
