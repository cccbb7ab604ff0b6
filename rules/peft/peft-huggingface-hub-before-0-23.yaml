title: PEFT 0.13 imports HFValidationError from where huggingface_hub has it only since 0.23
when: {peft: ">=0.13,<0.14", huggingface-hub: "<0.23"}
breaks: import
symptom:
  - "cannot import name 'HFValidationError' from 'huggingface_hub.errors'"
  - "No module named 'huggingface_hub.errors'"
date: 2024-09-25
references: [https://github.com/huggingface/peft/pull/2178]
reproduce:
  python: "3.10"
  as_of: 2024-10-12
  with: [torch==2.0.1, numpy==1.26.4, accelerate==0.30.1]
  probe: import peft
  fails: [[peft==0.13.2, huggingface-hub==0.22.2, transformers==4.40.2]]
  passes:
    - [peft==0.13.2, huggingface-hub==0.23.0, transformers==4.40.2]
    - [peft==0.12.0, huggingface-hub==0.22.2, transformers==4.40.2]
    - [peft==0.14.0, transformers==4.44.2]
verified: {date: 2027-01-02, digest: "074e17b69aea9c72"}
