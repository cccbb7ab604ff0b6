title: llm-blender, which TRL's judges load, imports TRANSFORMERS_CACHE, which transformers 5 removed
when: {llm-blender: "*", transformers: ">=5"}
breaks: import
symptom: "cannot import name 'TRANSFORMERS_CACHE' from 'transformers.utils.hub'"
date: 2026-01-26
references: [https://github.com/yuchenlin/LLM-Blender/issues/33]
reproduce:
  python: "3.11"
  as_of: 2026-01-28
  with: [torch==2.9.1]
  probe: import llm_blender
  fails: [[llm-blender==0.0.2, transformers==5.0.0]]
  passes: [[llm-blender==0.0.2, transformers==4.57.6]]
verified: {date: 2027-01-02, digest: "fd6b5c94d565598b"}
