title: Pydantic AI calls a tool-call type that openai 1.99.2 turned into a union
when: {pydantic-ai-slim: "<0.7.1", openai: ">=1.99.2,<1.99.7"}
breaks: feature
uses: ["pydantic_ai ~openai:", "pydantic_ai.models.openai"]
symptom: "TypeError: Cannot instantiate typing.Union"
date: 2025-08-07
references: [https://github.com/pydantic/pydantic-ai/issues/2476]
reproduce:
  python: "3.12"
  as_of: 2025-08-07
  probe: |
    from pydantic_ai.messages import ToolCallPart
    from pydantic_ai.models.openai import OpenAIModel
    OpenAIModel._map_tool_call(ToolCallPart("f", "{}", "1"))
  fails:
    - [pydantic-ai-slim==0.6.2, openai==1.99.2]
    - [pydantic-ai-slim==0.0.37, openai==1.99.2]
    - [pydantic-ai-slim==0.7.0, openai==1.99.2, as_of==2025-08-12]
    - [pydantic-ai-slim==0.6.2, openai==1.99.6, as_of==2025-08-09]
  passes:
    - [pydantic-ai-slim==0.7.1, openai==1.99.2, as_of==2025-08-13]
    - [pydantic-ai-slim==0.6.2, openai==1.99.1]
    - [pydantic-ai-slim==0.6.2, openai==1.99.7, as_of==2025-08-11]
verified: {date: 2027-01-02, digest: "2c2a1606c6a681d7"}
