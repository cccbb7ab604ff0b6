# Releases before 1.10 were not read. Those run are 1.4.0, 2.0.1 and 2.9.1.
title: torch.utils.cpp_extension of torch 1.10 to 2.1 imports pkg_resources.packaging, which setuptools 70 removed
when: {torch: ">=1.10,<2.2", setuptools: ">=70"}
breaks: feature
uses: ["torch.utils.cpp_extension"]
symptom:
  - "cannot import name 'packaging' from 'pkg_resources'"
  - "No module named 'pkg_resources'"
date: 2024-05-21
references: [https://github.com/JIA-Lab-research/MGM/issues/132]
reproduce:
  python: "3.10"
  as_of: 2024-06-01
  with: [numpy]
  probe: import torch.utils.cpp_extension
  fails: [[torch==2.0.1, setuptools==70.0.0]]
  passes:
    - [torch==2.0.1, setuptools==69.5.1]
    - [torch==2.9.1, setuptools==70.0.0, python==3.11, as_of==2025-12-01]
    - [torch==1.4.0, setuptools==70.0.0, python==3.8]
verified: {date: 2027-01-02, digest: "a053a18d4a0a7675"}
