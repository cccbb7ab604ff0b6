# torchmetrics puts np.Inf back from 1.5.2.
title: The checkpoint and early stopping callbacks of Lightning before 2.1 use np.Inf, which NumPy 2 removed
when:
  pytorch-lightning | lightning: "<2.1"
  numpy: ">=2"
  torchmetrics: "<1.5.2"
breaks: main
uses:
  - "pytorch_lightning.Trainer"
  - "pytorch_lightning.callbacks"
  - "lightning.Trainer"
  - "lightning.pytorch.Trainer"
  - "lightning.pytorch.callbacks"
symptom: "`np.Inf` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [torch==2.9.1, setuptools==80.9.0]
  probe: |
    import pytorch_lightning
    pytorch_lightning.callbacks.EarlyStopping("loss"), pytorch_lightning.callbacks.ModelCheckpoint()
  fails: [[pytorch-lightning==2.0.9.post0, numpy==2.0.0, torchmetrics==1.4.3]]
  passes:
    - [pytorch-lightning==2.1.0, numpy==2.0.0, torchmetrics==1.4.3]
    - [pytorch-lightning==2.0.9.post0, numpy==1.26.4, torchmetrics==1.4.3]
    - [pytorch-lightning==2.0.9.post0, numpy==2.0.0, torchmetrics==1.5.2]
verified: {date: 2027-01-02, digest: "6d7ea2cf8b993ede"}
