# torchvision 0.17 removed the module. The releases run are 0.15.2 and 0.24.1.
title: The transforms of PyTorchVideo import functional_tensor, which torchvision 0.17 removed
when: {pytorchvideo: ">=0.1.2", torchvision: ">=0.17"}
breaks: main
uses: ["pytorchvideo.transforms"]
symptom: "No module named 'torchvision.transforms.functional_tensor'"
date: 2024-01-30
references: [https://github.com/facebookresearch/pytorchvideo/issues/271]
fixes: [["torchvision<0.17"]]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [numpy==1.26.4]
  probe: import pytorchvideo.transforms
  fails: [[pytorchvideo==0.1.5, torch==2.9.1, torchvision==0.24.1]]
  passes:
    - [pytorchvideo==0.1.5, torch==2.0.1, torchvision==0.15.2, python==3.10]
    - [pytorchvideo==0.1.1, torch==2.9.1, torchvision==0.24.1]
verified: {date: 2027-01-02, digest: "f4f17defa29dd947"}
