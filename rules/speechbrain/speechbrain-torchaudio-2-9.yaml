# The edge is where torchaudio removed the function. The nearest passing release run is 2.0.2.
title: SpeechBrain 1.0 calls list_audio_backends, which torchaudio 2.9 removed
when: {speechbrain: ">=1,<1.1", torchaudio: ">=2.9"}
breaks: import
symptom: "AttributeError: module 'torchaudio' has no attribute 'list_audio_backends'"
date: 2025-10-15
references: [https://github.com/speechbrain/speechbrain/pull/2988]
fixes: [["speechbrain>=1.1"], ["torchaudio<2.9"]]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [numpy==1.26.4, huggingface-hub==0.36.0]
  probe: import speechbrain
  fails: [[speechbrain==1.0.3, torch==2.9.1, torchaudio==2.9.1]]
  passes:
    - [speechbrain==1.1.0, torch==2.9.1, torchaudio==2.9.1]
    - [speechbrain==0.5.16, torch==2.9.1, torchaudio==2.9.1]
    - [speechbrain==1.0.3, torch==2.0.1, torchaudio==2.0.2, python==3.10]
verified: {date: 2027-01-02, digest: "9d1db5f55d043208"}
