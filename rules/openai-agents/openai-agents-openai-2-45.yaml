title: openai 2.45 requires a token count that the Agents SDK omits, so every run fails at its start
when: {openai-agents: ">=0.0.16,<0.18.1", openai: ">=2.45"}
breaks: main
uses: ["agents.Runner"]
symptom: "validation error for InputTokensDetails"
date: 2026-07-09
references: [https://github.com/openai/openai-agents-python/issues/3772]
reproduce:
  python: "3.12"
  as_of: 2026-07-12
  probe: |
    from agents import RunContextWrapper, Runner
    RunContextWrapper(None)
  fails: [[openai-agents==0.18.0, openai==2.45.0], [openai-agents==0.0.16, openai==2.45.0]]
  passes:
    - [openai-agents==0.0.15, openai==2.45.0]
    - [openai-agents==0.18.1, openai==2.45.0]
    - [openai-agents==0.18.0, openai==2.44.0]
verified: {date: 2027-01-02, digest: "0ae85eb456dae4ba"}
