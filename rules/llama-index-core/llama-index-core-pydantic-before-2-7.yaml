title: The first LlamaIndex 0.11 releases use pydantic's Secret, and allow a pydantic without it
when: {llama-index-core: ">=0.11.0,<0.11.3", pydantic: "<2.7"}
breaks: import
symptom: "ImportError: cannot import name 'Secret' from 'pydantic'"
date: 2024-08-22
references: [https://github.com/run-llama/llama_index/issues/15708]
reproduce:
  python: "3.11"
  as_of: 2024-08-31
  probe: import llama_index.core
  fails: [[llama-index-core==0.11.2, pydantic==2.6.4], [llama-index-core==0.11.0, pydantic==2.6.4]]
  passes:
    - [llama-index-core==0.10.68.post1, pydantic==2.6.4]
    - [llama-index-core==0.11.3]
    - [llama-index-core==0.11.2, pydantic==2.7.0]
verified: {date: 2027-01-02, digest: "c4a4c65964121981"}
