title: PEFT from 0.14 imports EncoderDecoderCache, which transformers has only from 4.43
when: {peft: ">=0.14", transformers: "<4.43"}
breaks: import
symptom: "ImportError: cannot import name 'EncoderDecoderCache' from 'transformers'"
date: 2024-12-06
references: [https://github.com/huggingface/peft/issues/2292]
reproduce:
  python: "3.10"
  as_of: 2024-12-08
  with: [torch==2.0.1, numpy==1.26.4]
  probe: import peft
  fails: [[peft==0.14.0, transformers==4.42.4]]
  passes: [[peft==0.13.2, transformers==4.42.4], [peft==0.14.0, transformers==4.43.0]]
verified: {date: 2027-01-02, digest: "692499105e160cf3"}
