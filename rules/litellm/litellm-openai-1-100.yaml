title: LiteLLM before 1.75.9 imports ResponseTextConfig, which openai 1.100.0 and 1.100.1 lack
when: {litellm: ">=1.63.8,<1.75.9", openai: ">=1.100,<1.100.2"}
breaks: import
symptom: "ImportError: cannot import name 'ResponseTextConfig' from 'openai.types.responses.response'"
date: 2025-08-18
references: [https://github.com/BerriAI/litellm/pull/13728]
reproduce:
  python: "3.11"
  as_of: 2025-08-20
  probe: |
    import os
    os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
    import litellm
  fails: [[litellm==1.75.8, openai==1.100.0]]
  passes:
    - [litellm==1.63.7, openai==1.100.0]
    - [litellm==1.75.9, openai==1.100.0]
    - [litellm==1.75.8, openai==1.99.9]
    - [litellm==1.75.8, openai==1.100.2]
verified: {date: 2027-01-02, digest: "8f5c34a45d5815d7"}
