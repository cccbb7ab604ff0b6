title: lightning-utilities before 0.11.4, which Lightning and torchmetrics load, imports pkg_resources
when: {lightning-utilities: "<0.11.4", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references:
  - https://github.com/Lightning-AI/utilities/issues/195
  - https://setuptools.pypa.io/en/stable/history.html#v82-0-0
reproduce:
  python: "3.11"
  as_of: 2024-07-20
  probe: import lightning_utilities
  fails: [[lightning-utilities==0.11.3.post0, setuptools==82.0.0]]
  passes: [[lightning-utilities==0.11.5, setuptools==82.0.0], [lightning-utilities==0.11.3.post0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "48d969ba98a59367"}
