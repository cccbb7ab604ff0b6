# Each row follows the torch that the release's own wheels require.
title: torchtext's library loads only with the torch release it was built for, and the last is for 2.3
pairs:
  packages: [torchtext, torch]
  rows:
    "==0.9.*": "==1.8.*"
    "==0.10.*": "==1.9.*"
    "==0.11.*": "==1.10.*"
    "==0.12.*": "==1.11.*"
    "==0.13.*": "==1.12.*"
    "==0.14.*": "==1.13.*"
    "==0.15.*": "==2.0.*"
    "==0.16.*": "==2.1.*"
    "==0.17.*": "==2.2.*"
    "==0.18.*": "==2.3.*"
breaks: main
uses: ["torchtext"]
symptom:
  - "/torchtext/...: undefined symbol"
  - "Could not load this library: ...torchtext"
date: 2024-07-24
references: [https://github.com/pytorch/text/blob/main/README.rst]
reproduce:
  python: "3.10"
  as_of: 2023-08-01
  with: [numpy==1.26.4]
  force: true
  probe: import torchtext
  fails: [[torchtext==0.14.1, torch==2.0.1]]
  passes: [[torchtext==0.15.2, torch==2.0.1]]
verified: {date: 2027-01-02, digest: "eb1c006f30a29620"}
