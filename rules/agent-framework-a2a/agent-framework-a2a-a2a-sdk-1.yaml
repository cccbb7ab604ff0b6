title: Betas of agent-framework-a2a up to March 2026 import types that a2a-sdk 1 removed
when: {agent-framework-a2a: "<=1.0.0b260311", a2a-sdk: ">=1"}
breaks: import
symptom: "ImportError: cannot import name 'FilePart' from 'a2a.types'"
date: 2026-04-20
references: [https://github.com/microsoft/spec-to-agents/pull/167]
reproduce:
  python: "3.13"
  as_of: 2026-04-23
  probe: import agent_framework_a2a
  fails:
    - [agent-framework-a2a==1.0.0b251111, a2a-sdk==1.0.0]
    - [agent-framework-a2a==1.0.0b260311, a2a-sdk==1.0.1]
  passes:
    - [agent-framework-a2a==1.0.0b260402]
    - [agent-framework-a2a==1.0.0b251111, a2a-sdk==0.3.26, agent-framework-core==1.0.0b251111, opentelemetry-semantic-conventions-ai==0.4.13]
verified: {date: 2027-01-02, digest: "e938e4ca92baf338"}
