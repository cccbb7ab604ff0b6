# Only 0.12.2 was run.
title: fairseq has dataclass defaults that Python 3.11 refuses
when: {fairseq: "*", python: ">=3.11"}
fixes: []
breaks: import
symptom: "ValueError: mutable default <class 'fairseq."
date: 2022-10-24
references: [https://github.com/facebookresearch/fairseq/issues/5012]
advice: No release mends this. Use Python 3.10 or older.
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [numpy==1.26.4, hydra-core==1.3.2, omegaconf==2.3.0]
  force: true
  probe: import fairseq
  fails: [[fairseq==0.12.2, torch==2.9.1, torchaudio==2.9.1]]
  passes: [[fairseq==0.12.2, torch==2.0.1, torchaudio==2.0.2, python==3.10]]
verified: {date: 2027-01-02, digest: "91a276090f42a9e4"}
