title: PEFT 0.16 and 0.17 import HybridCache, which transformers 5 removed
when: {peft: ">=0.16,<0.18", transformers: ">=5"}
breaks: import
symptom: "ImportError: cannot import name 'HybridCache' from 'transformers'"
date: 2026-01-26
references: [https://github.com/huggingface/transformers/issues/45278]
reproduce:
  python: "3.11"
  as_of: 2026-01-28
  with: [torch==2.9.1]
  probe: import peft
  fails: [[peft==0.17.1, transformers==5.0.0]]
  passes:
    - [peft==0.15.2, transformers==5.0.0]
    - [peft==0.18.0, transformers==5.0.0]
    - [peft==0.17.1, transformers==4.57.6]
verified: {date: 2027-01-02, digest: "bd04c26dd807c1e8"}
