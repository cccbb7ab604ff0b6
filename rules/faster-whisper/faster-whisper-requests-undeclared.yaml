title: faster-whisper before 1.2.1 imports requests, which huggingface_hub 1.0 no longer brings
when: {faster-whisper: "<1.2.1", huggingface-hub: ">=1", requests: absent}
breaks: import
symptom: "ModuleNotFoundError: No module named 'requests'"
date: 2025-10-27
references: [https://github.com/SYSTRAN/faster-whisper/pull/1380]
reproduce:
  python: "3.11"
  as_of: 2025-10-29
  probe: import faster_whisper
  fails: [[faster-whisper==1.2.0, huggingface-hub==1.0.0]]
  passes:
    - [faster-whisper==1.2.1, huggingface-hub==1.0.0, as_of==2025-11-02]
    - [faster-whisper==1.2.0, huggingface-hub==0.36.2, as_of==2026-02-08]
    - [faster-whisper==1.2.0, huggingface-hub==1.0.0, requests==2.32.5]
verified: {date: 2027-01-02, digest: "ec1cb88062473b7f"}
