# The rows are the minimums in transformers/utils/import_utils.py, raised where a release calls something newer:
# get_default_device (torch 2.3) in 4.52.1 to 4.52.3, and register_pytree_node (torch 2.2) from 4.56.
title: transformers turns its PyTorch models off, or fails, when torch is older than it supports
pairs:
  packages: [transformers, torch]
  rows:
    ">=4.52,<4.52.4": ">=2.3"
    ">=4.52.4,<4.56": ">=2.1"
    ">=4.56,<5.1": ">=2.2"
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
  - "module 'torch.utils._pytree' has no attribute 'register_pytree_node'"
  - "module 'torch' has no attribute 'get_default_device'"
date: 2025-05-20
references:
  - https://github.com/jingyaogong/minimind/issues/588
  - https://github.com/QwenLM/Qwen3-VL/issues/795
  - https://github.com/huggingface/transformers/issues/38329
reproduce:
  python: "3.10"
  as_of: 2025-12-17
  with: [numpy==1.26.4]
  probe: |
    import torch
    from transformers import BertConfig, BertModel
    model = BertModel(BertConfig(vocab_size=9, hidden_size=4, num_hidden_layers=1, num_attention_heads=1, intermediate_size=4))
  fails: [[transformers==4.57.3, torch==2.0.1]]
  passes: [[transformers==4.46.3, torch==2.0.1]]
verified: {date: 2027-01-02, digest: "4f427b28d5dc9056"}
