title: openinference-instrumentation-openai before 0.1.45 passes module=, which wrapt 2 no longer takes
when: {openinference-instrumentation-openai: "<0.1.45", wrapt: ">=2"}
breaks: main
uses: [openinference.instrumentation.openai]
symptom: "TypeError: ...wrap_function_wrapper() got an unexpected keyword argument 'module'"
date: 2025-10-19
references: [https://github.com/microsoft/Agent365-python/pull/264]
reproduce:
  python: "3.12"
  as_of: 2026-05-01
  with: [openai]
  probe: |
    from openinference.instrumentation.openai import OpenAIInstrumentor
    OpenAIInstrumentor().instrument()
  fails:
    - [openinference-instrumentation-openai==0.1.30, wrapt==2.0.0]
    - [openinference-instrumentation-openai==0.1.44, wrapt==2.0.0]
  passes:
    - [openinference-instrumentation-openai==0.1.45, wrapt==2.0.0]
    - [openinference-instrumentation-openai==0.1.30, wrapt==1.17.3]
verified: {date: 2027-01-02, digest: "14311aa0836e8634"}
