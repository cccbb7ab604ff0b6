title: llama-index-llms-openai 0.3.29 to 0.3.43 imports an event type that openai 1.82 removed
when: {llama-index-llms-openai: ">=0.3.29,<0.3.44", openai: ">=1.82"}
breaks: import
symptom: "cannot import name 'ResponseTextAnnotationDeltaEvent' from 'openai.types.responses'"
date: 2025-05-22
references: [https://github.com/opea-project/GenAIExamples/issues/1995]
reproduce:
  python: "3.11"
  as_of: 2025-05-24
  probe: import llama_index.llms.openai
  fails: [[llama-index-llms-openai==0.3.43, openai==1.82.0]]
  passes:
    - [llama-index-llms-openai==0.3.28, openai==1.82.0]
    - [llama-index-llms-openai==0.3.44, openai==1.82.0]
    - [llama-index-llms-openai==0.3.43, openai==1.81.0]
verified: {date: 2027-01-02, digest: "6b3f3b3bf65627ab"}
