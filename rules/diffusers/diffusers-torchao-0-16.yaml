title: diffusers 0.33 to 0.36 logs before its logger exists when torchao 0.16 lacks a class, so no model loads
when: {diffusers: ">=0.33,<0.37", torchao: ">=0.16"}
breaks: main
uses: ["diffusers"]
symptom: "name 'logger' is not defined"
date: 2026-02-10
references: [https://github.com/huggingface/diffusers/issues/13104, https://github.com/huggingface/diffusers/pull/12901]
reproduce:
  python: "3.11"
  as_of: 2026-02-12
  with: [torch==2.9.1]
  probe: from diffusers import AutoencoderKL
  fails: [[diffusers==0.36.0, torchao==0.16.0]]
  passes:
    - [diffusers==0.32.2, torchao==0.16.0]
    - [diffusers==0.37.0, torchao==0.16.0, as_of==2026-03-07]
    - [diffusers==0.36.0, torchao==0.15.0]
verified: {date: 2027-01-02, digest: "bddb5e056d7f372a"}
