# torch 1.9 removed the name. The releases run are 1.4.0 and 2.0.1.
title: timm 0.1.18 to 0.3.4, which MAE and DeiT pin, imports container_abcs from torch._six, which torch 1.9 removed
when: {timm: ">=0.1.18,<0.4", torch: ">=1.9"}
breaks: import
symptom:
  - "No module named 'torch._six'"
  - "cannot import name 'container_abcs' from 'torch._six'"
date: 2021-06-15
references: [https://github.com/huggingface/pytorch-image-models/issues/420]
fixes: [["timm>=0.4.5"], ["torch<1.9"]]
reproduce:
  python: "3.10"
  as_of: 2023-06-01
  probe: import timm
  fails: [[timm==0.3.2, torch==2.0.1, torchvision==0.15.2]]
  passes:
    - [timm==0.4.5, torch==2.0.1, torchvision==0.15.2]
    - [timm==0.1.14, torch==2.0.1, torchvision==0.15.2]
    - [timm==0.3.2, torch==1.4.0, torchvision==0.5.0, python==3.8]
verified: {date: 2027-01-02, digest: "815fc5b05331bc9b"}
