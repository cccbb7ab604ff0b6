# The edge at 0.11 is from the source. The nearest passing release that builds on this Python is 0.12.2.
title: fairseq before 0.11 uses np.float, which NumPy 1.24 removed
when: {fairseq: "<0.11", numpy: ">=1.24"}
breaks: import
symptom: "module 'numpy' has no attribute 'float'"
date: 2022-12-18
references: [https://github.com/facebookresearch/fairseq/issues/4945]
advice: >-
  fairseq 0.12.2 needs omegaconf 2.0, whose metadata uv and pip 24.1 or later refuse. Install it with an older pip.
fixes: [["numpy<1.24"]]
reproduce:
  python: "3.10"
  as_of: 2023-06-01
  with: [torch==2.0.1]
  force: true
  probe: import fairseq
  fails: [[fairseq==0.10.0, numpy==1.24.0]]
  passes: [[fairseq==0.10.0, numpy==1.23.5], [fairseq==0.12.2, numpy==1.24.0, hydra-core==1.3.2, omegaconf==2.3.0]]
verified: {date: 2027-01-02, digest: "bcb90e218e5b1b1c"}
