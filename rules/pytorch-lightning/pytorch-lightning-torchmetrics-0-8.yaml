title: PyTorch Lightning 1.3 and 1.4 import get_num_classes, which torchmetrics 0.8 removed
when: {pytorch-lightning: ">=1.3,<1.5", torchmetrics: ">=0.8"}
breaks: import
symptom: "ImportError: cannot import name 'get_num_classes' from 'torchmetrics.utilities.data'"
date: 2022-04-15
references: [https://github.com/TorchIO-project/torchio/issues/886]
reproduce:
  python: "3.10"
  as_of: 2023-06-01
  with: [torch==2.0.1, setuptools<60, numpy==1.23.5, pyyaml==6.0, six]
  force: true
  probe: import pytorch_lightning
  fails: [[pytorch-lightning==1.4.9, torchmetrics==0.8.0]]
  passes:
    - [pytorch-lightning==1.2.10, torchmetrics==0.8.0]
    - [pytorch-lightning==1.5.0, torchmetrics==0.8.0]
    - [pytorch-lightning==1.4.9, torchmetrics==0.7.3]
verified: {date: 2027-01-02, digest: "7dc60dd5100af65a"}
