# 3.3.1 dropped the name, but needs a torchaudio between those run. The nearest passing release run is 4.0.1.
title: pyannote.audio before 3.3.1 uses np.NaN, which NumPy 2 removed
when: {pyannote-audio: "<3.3.1", numpy: ">=2"}
breaks: import
symptom: "`np.NaN` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.10"
  as_of: 2024-06-20
  probe: import pyannote.audio
  fails: [[pyannote-audio==3.1.1, numpy==2.0.0, torch==2.0.1, torchaudio==2.0.2]]
  passes:
    - [pyannote-audio==3.1.1, numpy==1.26.4, torch==2.0.1, torchaudio==2.0.2]
    - [pyannote-audio==4.0.1, torch==2.9.1, torchaudio==2.9.1, numpy==2.2.6, python==3.11, as_of==2025-12-01]
verified: {date: 2027-01-02, digest: "229255e5bb7f86ad"}
