# The edge is where torchaudio removed the module. The nearest passing release run is 2.0.2.
title: DeepFilterNet imports torchaudio.backend, which torchaudio 2.9 removed
when: {deepfilternet: "*", torchaudio: ">=2.9"}
breaks: import
symptom: "No module named 'torchaudio.backend'"
date: 2025-10-15
references: [https://github.com/Rikorose/DeepFilterNet/issues/662]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  probe: import df
  fails: [[deepfilternet==0.5.6, torch==2.9.1, torchaudio==2.9.1]]
  passes: [[deepfilternet==0.5.6, torch==2.0.1, torchaudio==2.0.2, python==3.10]]
verified: {date: 2027-01-02, digest: "7da7aa688f9f08d3"}
