# torch 2.1 added the names. The nearest passing release run is 2.9.1.
title: transformers 4.50 and 4.51 accept torch 2.0, but their models use names that came with torch 2.1
when: {transformers: ">=4.50,<4.52", torch: "<2.1"}
breaks: main
uses:
  - "transformers torch"
  - "transformers.pipeline"
  - "transformers.AutoModel"
  - "transformers.AutoModelForCausalLM"
  - "transformers.Trainer"
  - "sentence_transformers"
symptom:
  - "module 'torch' has no attribute 'compiler'"
  - "module 'torch' has no attribute 'float8_e4m3fn'"
date: 2025-03-21
references: [https://github.com/rwth-i6/returnn/issues/1706]
fixes: [["transformers<4.50"], ["torch>=2.1"]]
reproduce:
  python: "3.10"
  as_of: 2025-04-20
  with: [numpy==1.26.4]
  probe: |
    import torch
    from transformers import BertConfig, BertModel
    model = BertModel(BertConfig(vocab_size=9, hidden_size=4, num_hidden_layers=1, num_attention_heads=1, intermediate_size=4))
  fails: [[transformers==4.50.0, torch==2.0.1], [transformers==4.51.3, torch==2.0.1]]
  passes:
    - [transformers==4.49.0, torch==2.0.1]
    - [transformers==4.51.3, torch==2.9.1, python==3.11, as_of==2025-12-01]
    - [transformers==4.52.4, torch==2.9.1, python==3.11, as_of==2025-12-01]
verified: {date: 2027-01-02, digest: "ac812bef78dfdc12"}
