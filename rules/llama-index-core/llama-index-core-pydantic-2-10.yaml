title: pydantic 2.10 cannot build a schema for the streaming responses in LlamaIndex's events
when: {llama-index-core: ">=0.11.0,<0.12.1", pydantic: ">=2.10,<2.10.1"}
breaks: import
symptom: "Unable to generate pydantic-core schema for typing.AsyncGenerator[str, NoneType]"
date: 2024-11-20
references: [https://github.com/run-llama/llama_index/issues/17016]
reproduce:
  python: "3.11"
  as_of: 2024-11-20
  probe: import llama_index.core
  fails: [[llama-index-core==0.12.0, pydantic==2.10.0], [llama-index-core==0.11.0, pydantic==2.10.0]]
  passes:
    - [llama-index-core==0.10.68.post1, pydantic==2.10.0]
    - [llama-index-core==0.12.1]
    - [llama-index-core==0.12.0, pydantic==2.9.2]
    - [llama-index-core==0.12.0, pydantic==2.10.1, as_of==2024-11-22]
verified: {date: 2027-01-02, digest: "adb3d938b276e989"}
