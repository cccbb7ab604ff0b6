title: LiteLLM from 1.71.2 uses timeout errors that came with aiohttp 3.10, which it requires only from 1.72.7
when: {litellm: ">=1.71.2,<1.72.7", aiohttp: "<3.10"}
breaks: import
symptom: "module aiohttp has no attribute ConnectionTimeoutError"
date: 2025-05-25
references: [https://github.com/BerriAI/litellm/issues/11708]
reproduce:
  python: "3.11"
  as_of: 2025-06-13
  probe: |
    import os
    os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
    import litellm
  fails: [[litellm==1.72.4, aiohttp==3.9.5]]
  passes: [[litellm==1.72.4, aiohttp==3.10.0], [litellm==1.71.1, aiohttp==3.9.5], [litellm==1.72.7, as_of==2025-06-20]]
verified: {date: 2027-01-02, digest: "a323b7f33406fdb9"}
