# The edge is where torchaudio removed the names. The nearest passing release run is 2.0.2.
title: pyannote.audio before 4, and so WhisperX, uses the audio backends that torchaudio 2.9 removed
when: {pyannote-audio: "<4", torchaudio: ">=2.9"}
breaks: import
symptom:
  - "module 'torchaudio' has no attribute 'AudioMetaData'"
  - "module 'torchaudio' has no attribute 'set_audio_backend'"
  - "module 'torchaudio' has no attribute 'list_audio_backends'"
  - "No module named 'torchaudio.backend'"
date: 2025-10-15
references: [https://github.com/pyannote/pyannote-audio/issues/1952, https://github.com/m-bain/whisperX/issues/1270]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  probe: import pyannote.audio
  fails: [[pyannote-audio==3.4.0, torch==2.9.1, torchaudio==2.9.1]]
  passes:
    - [pyannote-audio==4.0.1, torch==2.9.1, torchaudio==2.9.1]
    - [pyannote-audio==3.1.1, torch==2.0.1, torchaudio==2.0.2, python==3.10, as_of==2024-03-01]
verified: {date: 2027-01-02, digest: "ee83375fdd8e6936"}
