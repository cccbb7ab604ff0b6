title: AutoGen calls a tool-call type that openai 1.99.2 turned into a union
when: {autogen-ext: "*", openai: ">=1.99.2,<1.99.7"}
breaks: feature
uses: ["autogen_ext.models.openai tools=", "autogen_ext.models.openai autogen_core.FunctionCall"]
symptom: "TypeError: Cannot instantiate typing.Union"
date: 2025-08-07
references: [https://github.com/microsoft/autogen/issues/6913]
reproduce:
  python: "3.12"
  as_of: 2025-08-07
  probe: |
    from autogen_core import FunctionCall
    from autogen_core.models import AssistantMessage
    from autogen_ext.models.openai._openai_client import to_oai_type
    to_oai_type(AssistantMessage(content=[FunctionCall("1", "{}", "f")], source="a"))
  fails:
    - ["autogen-ext[openai]==0.7.1", openai==1.99.2]
    - ["autogen-ext[openai]==0.4.3", openai==1.99.2]
    - ["autogen-ext[openai]==0.7.5", openai==1.99.2, as_of==2025-09-30]
    - ["autogen-ext[openai]==0.7.1", openai==1.99.6, as_of==2025-08-09]
  passes:
    - ["autogen-ext[openai]==0.7.1", openai==1.99.1]
    - ["autogen-ext[openai]==0.7.1", openai==1.99.7, as_of==2025-08-11]
verified: {date: 2027-01-02, digest: "8d975eedee511aa5"}
