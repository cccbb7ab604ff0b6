# Each row follows the torch that the release's own wheels require.
title: torchvision's compiled operators load only with the torch release they were built for
pairs:
  packages: [torchvision, torch]
  rows:
    "==0.5.*": "==1.4.*"
    "==0.6.*": "==1.5.*"
    "==0.7.*": "==1.6.*"
    "==0.8.*": "==1.7.*"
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
    "==0.19.*": "==2.4.*"
    "==0.20.*": "==2.5.*"
    "==0.21.*": "==2.6.*"
    "==0.22.*": "==2.7.*"
    "==0.23.*": "==2.8.*"
    "==0.24.*": "==2.9.*"
    "==0.25.*": "==2.10.*"
    "==0.26.*": "==2.11.*"
    "==0.27.*": "==2.12.*"
    "==0.28.*": "==2.13.*"
    "==0.29.*": ">=2.14"
breaks: main
uses: ["torchvision.ops", "torchvision.models.detection", "torchvision.io", "ultralytics"]
symptom:
  - "Couldn't load custom C++ ops"
  - "operator torchvision::nms does not exist"
date: 2020-04-21
references: [https://github.com/pytorch/vision/blob/main/README.md, https://github.com/ultralytics/yolov5/issues/5511]
reproduce:
  python: "3.10"
  as_of: 2023-08-01
  force: true
  probe: |
    import torch, torchvision
    torchvision.ops.nms(torch.tensor([[0.0, 0, 2, 2]]), torch.tensor([0.9]), 0.5)
  fails: [[torchvision==0.14.1, torch==2.0.1]]
  passes: [[torchvision==0.15.2, torch==2.0.1]]
verified: {date: 2027-01-02, digest: "0d712d226ccc7b1a"}
