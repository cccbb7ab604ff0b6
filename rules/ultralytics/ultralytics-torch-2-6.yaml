# torch 2.6 changed the default. The releases run are 2.0.1 and 2.9.1.
title: Ultralytics before 8.2.64 cannot load its own checkpoints once torch 2.6 loads weights only
when: {ultralytics: "<8.2.64", torch: ">=2.6"}
breaks: main
uses: ["ultralytics"]
symptom: "Weights only load failed"
date: 2025-01-29
references: [https://github.com/ultralytics/ultralytics/issues/19778]
advice: Setting TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1 also cures it, for checkpoints that you trust.
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [numpy==1.26.4, opencv-python==4.10.0.84]
  probe: |
    import os
    os.environ.update(YOLO_OFFLINE="true", YOLO_CONFIG_DIR=os.getcwd())
    import torch
    from ultralytics.nn.tasks import torch_safe_load
    torch.save({"model": torch.nn.Sequential()}, "model.pt")
    torch_safe_load("model.pt")
  fails: [[ultralytics==8.2.63, torch==2.9.1, torchvision==0.24.1]]
  passes:
    - [ultralytics==8.2.64, torch==2.9.1, torchvision==0.24.1]
    - [ultralytics==8.2.63, torch==2.0.1, torchvision==0.15.2, python==3.10]
verified: {date: 2027-01-02, digest: "9fe67f394cdf5bbb"}
