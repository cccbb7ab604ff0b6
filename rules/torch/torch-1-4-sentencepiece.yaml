# The last report shows the crash on torch 1.3.0 too, which was not run.
title: torch 1.4.0 segfaults once certain sentencepiece wheels are imported after it
when: {torch: "==1.4.0", sentencepiece: ["==0.1.92", "==0.1.94", ">=0.1.98,<0.2"]}
breaks: import
effect: crash
symptom: "Segmentation fault"
date: 2020-06-08
references:
  - https://github.com/google/sentencepiece/issues/505
  - https://github.com/huggingface/transformers/issues/8020
  - https://github.com/facebookresearch/fairseq/issues/2781
  - https://github.com/huggingface/transformers/issues/5281
advice: Importing sentencepiece before torch also avoids the crash.
fixes: [["torch>=1.5"], ["sentencepiece==0.1.91"]]
replaces: [fairseq-speech-to-text-torch-1-4]
reproduce:
  python: "3.7"
  as_of: 2024-03-01
  with: [numpy]
  probe: |
    import torch
    import sentencepiece
    torch.nn.Embedding(100, 64)
  fails:
    - [torch==1.4.0, sentencepiece==0.1.92]
    - [torch==1.4.0, sentencepiece==0.1.94]
    - [torch==1.4.0, sentencepiece==0.1.98]
    - [torch==1.4.0, sentencepiece==0.1.99]
  passes:
    - [torch==1.5.0, sentencepiece==0.1.94]
    - [torch==1.4.0, sentencepiece==0.1.91]
    - [torch==1.4.0, sentencepiece==0.1.95]
    - [torch==1.4.0, sentencepiece==0.1.97]
    - [torch==1.4.0, sentencepiece==0.2.0]
verified: {date: 2027-01-02, digest: "d408097c2b6ddba3"}
