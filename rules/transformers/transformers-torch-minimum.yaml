# The rows are the minimums in transformers/utils/import_utils.py.
title: transformers turns its PyTorch models off when torch is older than it supports
pairs:
  packages: [transformers, torch]
  rows:
    ">=4.52,<5": ">=2.1"
    "==5.0.*": ">=2.2"
    ">=5.1,<5.15": ">=2.4"
    ">=5.15,<5.20": ">=2.5"
    ">=5.20,<5.28": ">=2.6"
breaks: main
uses:
  - "transformers torch"
  - "transformers.pipeline"
  - "transformers.AutoModel"
  - "transformers.AutoModelForCausalLM"
  - "transformers.Trainer"
  - "sentence_transformers"
symptom:
  - "requires the PyTorch library but it was not found in your environment"
  - "Disabling PyTorch because PyTorch >= ... is required"
date: 2025-05-20
references: [https://github.com/jingyaogong/minimind/issues/588]
reproduce:
  python: "3.10"
  as_of: 2025-12-17
  with: [numpy==1.26.4]
  probe: |
    import torch
    from transformers import BertConfig, BertModel
    BertModel(BertConfig(vocab_size=9, hidden_size=4, num_hidden_layers=1, num_attention_heads=1, intermediate_size=4))
  fails: [[transformers==4.57.3, torch==2.0.1]]
  passes: [[transformers==4.46.3, torch==2.0.1]]
verified: {date: 2027-01-02, digest: "9afdaacc13f1f2dc"}
