# torch.xpu came with torch 2.3. The nearest passing release run is 2.9.1.
title: diffusers 0.36 to 0.40 reads torch.xpu as it loads, which came with torch 2.3
when: {diffusers: ">=0.36,<0.41", torch: "<2.3"}
breaks: main
uses: ["diffusers"]
symptom: "module 'torch' has no attribute 'xpu'"
date: 2025-12-08
references: [https://github.com/hustvl/DiffusionDrive/issues/92]
fixes: [["diffusers<0.36"], ["torch>=2.4"]]
reproduce:
  python: "3.10"
  as_of: 2025-12-10
  with: [numpy==1.26.4]
  probe: from diffusers import DDPMScheduler
  fails: [[diffusers==0.36.0, torch==2.0.1]]
  passes:
    - [diffusers==0.35.2, torch==2.0.1]
    - [diffusers==0.36.0, torch==2.9.1, python==3.11]
    - [diffusers==0.41.0, torch==2.9.1, python==3.11, as_of==2026-11-15]
verified: {date: 2027-01-02, digest: "78b20816104b213b"}
