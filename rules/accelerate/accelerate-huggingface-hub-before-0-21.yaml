title: accelerate 0.32 imports split_torch_state_dict_into_shards, which came with huggingface_hub 0.21
when: {accelerate: "==0.32.*", huggingface-hub: "<0.21"}
breaks: import
symptom: "cannot import name 'split_torch_state_dict_into_shards' from 'huggingface_hub'"
date: 2024-07-03
references: [https://github.com/mlflow/mlflow/pull/12582]
reproduce:
  python: "3.10"
  as_of: 2024-07-05
  with: [torch==2.0.1, numpy==1.26.4]
  probe: import accelerate
  fails: [[accelerate==0.32.0, huggingface-hub==0.20.3]]
  passes:
    - [accelerate==0.31.0, huggingface-hub==0.20.3]
    - [accelerate==0.32.0, huggingface-hub==0.21.0]
    - [accelerate==0.33.0, as_of==2024-07-23]
verified: {date: 2027-01-02, digest: "c07446a9bdf363d0"}
