# The edge at torch 2.3 is from the report. The nearest releases run are 2.0.1 and 2.9.1.
title: torch before 2.3 is built for NumPy 1 and cannot exchange arrays with NumPy 2
when: {torch: "<2.3", numpy: ">=2"}
breaks: main
uses: ["torch numpy", "torch .numpy", "torch.from_numpy", "torchvision.transforms"]
symptom:
  - "RuntimeError: Numpy is not available"
  - "RuntimeError: Could not infer dtype of numpy."
  - "Failed to initialize NumPy: _ARRAY_API not found"
date: 2024-06-16
references: [https://github.com/pytorch/pytorch/issues/132179, https://github.com/pytorch/pytorch/issues/107302]
reproduce:
  python: "3.10"
  as_of: 2025-12-01
  probe: |
    import torch
    torch.ones(1).numpy()
  fails: [[torch==2.0.1, numpy==2.0.0]]
  passes: [[torch==2.0.1, numpy==1.26.4], [torch==2.9.1, numpy==2.0.0, python==3.11]]
verified: {date: 2027-01-02, digest: "a480a3133e51f48c"}
