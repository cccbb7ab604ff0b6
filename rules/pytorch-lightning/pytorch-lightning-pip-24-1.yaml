# The marker keeps the trials from downloading torch.
title: PyTorch Lightning 1.5.4 to 1.8.3 declares torch>=1.9.* or the like, which uv and pip 24.1 refuse
when: {pytorch-lightning: [">=1.5.4,<1.5.10.post0", ">=1.6,<1.6.5.post0", ">=1.7,<1.8.4"]}
installer: {pip: ">=24.1"}
breaks: install
symptom: "has invalid metadata"
date: 2024-06-20
references: [https://github.com/pypa/pip/issues/12793]
reproduce:
  python: "3.10"
  as_of: 2024-07-01
  with: ["torch==2.0.1; python_version<'3'"]
  force: true
  fails: [[pytorch-lightning==1.7.7], [pytorch-lightning==1.5.4], [pytorch-lightning==1.6.5]]
  passes:
    - [pytorch-lightning==1.8.4]
    - [pytorch-lightning==1.5.3]
    - [pytorch-lightning==1.5.10.post0]
    - [pytorch-lightning==1.6.5.post0]
verified: {date: 2027-01-02, digest: "1862ef45b9aa37ee"}
