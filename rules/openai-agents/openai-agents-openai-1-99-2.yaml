title: The Agents SDK calls a tool-call type that openai 1.99.2 turned into a union
when: {openai-agents: "<0.2.6", openai: ">=1.99.2,<1.99.7"}
breaks: feature
uses: ["agents.OpenAIChatCompletionsModel", "agents.set_default_openai_api", "agents.models.chatcmpl_converter", "agents.extensions.models.litellm_model"]
symptom: "TypeError: Cannot instantiate typing.Union"
date: 2025-08-07
references: [https://github.com/openai/openai-agents-python/issues/1417]
reproduce:
  python: "3.12"
  as_of: 2025-08-07
  probe: |
    from agents.models.chatcmpl_converter import Converter
    Converter.items_to_messages([{"type": "function_call", "call_id": "1", "name": "f", "arguments": "{}"}])
  fails:
    - [openai-agents==0.2.4, openai==1.99.2]
    - [openai-agents==0.0.18, openai==1.99.2]
    - [openai-agents==0.2.5, openai==1.99.2]
    - [openai-agents==0.2.4, openai==1.99.6, as_of==2025-08-09]
  passes:
    - [openai-agents==0.2.6, as_of==2025-08-11]
    - [openai-agents==0.2.4, openai==1.99.1]
    - [openai-agents==0.2.4, openai==1.99.7, as_of==2025-08-11]
verified: {date: 2027-01-02, digest: "fc2ac57c6a2d57b4"}
