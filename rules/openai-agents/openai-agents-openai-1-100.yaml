title: The OpenAI Agents SDK before 0.2.10 imports ResponseTextConfigParam, which openai 1.100.0 and 1.100.1 lack
when: {openai-agents: "<0.2.10", openai: ">=1.100,<1.100.2"}
breaks: import
symptom: "ImportError: cannot import name 'ResponseTextConfigParam' from 'openai.types.responses'"
date: 2025-08-18
references: [https://github.com/openai/openai-agents-python/issues/1519]
reproduce:
  python: "3.11"
  as_of: 2025-08-20
  probe: import agents
  fails: [[openai-agents==0.2.8, openai==1.100.0]]
  passes:
    - [openai-agents==0.2.8, openai==1.99.9]
    - [openai-agents==0.2.8, openai==1.100.2]
    - [openai-agents==0.2.10, as_of==2025-08-29]
verified: {date: 2027-01-02, digest: "28e0a66b0395eb7b"}
