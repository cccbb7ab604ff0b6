title: The pipelines of diffusers before 0.35.2 import FLAX_WEIGHTS_NAME, which transformers 5 removed
when: {diffusers: "<0.35.2", transformers: ">=5"}
breaks: main
uses: ["diffusers"]
symptom: "cannot import name 'FLAX_WEIGHTS_NAME' from 'transformers.utils'"
date: 2026-01-26
references:
  - https://github.com/huggingface/diffusers/pull/12354
  - https://github.com/JIA-Lab-research/DreamOmni2/issues/25
fixes: [["diffusers>=0.37"], ["transformers<5"]]
reproduce:
  python: "3.11"
  as_of: 2026-01-28
  with: [torch==2.9.1]
  probe: from diffusers import DiffusionPipeline
  fails: [[diffusers==0.35.1, transformers==5.0.0]]
  passes: [[diffusers==0.35.2, transformers==5.0.0], [diffusers==0.35.1, transformers==4.57.6]]
verified: {date: 2027-01-02, digest: "6828b4c9aadff1d8"}
