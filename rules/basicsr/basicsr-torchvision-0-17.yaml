# torchvision 0.17 removed the module. The releases run are 0.15.2 and 0.24.1.
title: BasicSR, and so Real-ESRGAN and GFPGAN, imports functional_tensor, which torchvision 0.17 removed
when: {basicsr: "*", torchvision: ">=0.17"}
breaks: import
symptom: "No module named 'torchvision.transforms.functional_tensor'"
date: 2024-01-30
references: [https://github.com/XPixelGroup/BasicSR/issues/663]
advice: Or change the import in basicsr/data/degradations.py to torchvision.transforms.functional.
fixes: [["torchvision<0.17"]]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [numpy==1.26.4, opencv-python==4.10.0.84]
  probe: import basicsr
  fails: [[basicsr==1.4.2, torch==2.9.1, torchvision==0.24.1]]
  passes: [[basicsr==1.4.2, torch==2.0.1, torchvision==0.15.2, python==3.10]]
verified: {date: 2027-01-02, digest: "f77473c16254b620"}
