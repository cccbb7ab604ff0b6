title: PEFT 0.15 and later import clear_device_cache, which came with accelerate 0.32
when: {peft: ">=0.15", accelerate: "<0.32"}
breaks: import
symptom: "cannot import name 'clear_device_cache' from 'accelerate.utils.memory'"
date: 2025-03-19
references: [https://github.com/nullquant/ComfyUI-BrushNet/issues/183]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [torch==2.9.1, transformers==4.51.3, numpy==1.26.4]
  probe: import peft
  fails: [[peft==0.15.0, accelerate==0.31.0]]
  passes: [[peft==0.14.0, accelerate==0.31.0], [peft==0.15.0, accelerate==0.32.0]]
verified: {date: 2027-01-02, digest: "c96da21f66a74f2d"}
