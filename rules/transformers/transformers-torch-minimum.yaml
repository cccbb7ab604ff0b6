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
