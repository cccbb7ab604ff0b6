title: pyannote.audio before 4 fetches models with use_auth_token, which huggingface_hub 1.0 removed
when: {pyannote-audio: "<4", huggingface-hub: ">=1"}
breaks: main
uses: ["pyannote.audio .from_pretrained", "whisperx"]
symptom: "hf_hub_download() got an unexpected keyword argument 'use_auth_token'"
date: 2025-10-27
references: [https://github.com/huggingface/huggingface_hub/releases/tag/v1.0.0]
reproduce:
  python: "3.10"
  as_of: 2025-11-01
  probe: |
    import os
    os.environ["HF_HUB_OFFLINE"] = "1"
    from huggingface_hub.errors import LocalEntryNotFoundError
    from pyannote.audio import Pipeline
    try:
        Pipeline.from_pretrained("pyannote/example")
    except LocalEntryNotFoundError:
        pass
  fails:
    - [pyannote-audio==3.1.1, huggingface-hub==1.0.0, torch==2.0.1, torchaudio==2.0.2, numpy==1.26.4, lightning==2.2.0, pytorch-lightning==2.2.0]
  passes:
    - [pyannote-audio==3.1.1, huggingface-hub==0.36.0, torch==2.0.1, torchaudio==2.0.2, numpy==1.26.4, lightning==2.2.0, pytorch-lightning==2.2.0]
    - [pyannote-audio==4.0.1, huggingface-hub==1.0.0, torch==2.9.1, torchaudio==2.9.1, python==3.11, as_of==2025-12-01]
verified: {date: 2027-01-02, digest: "11f3adab83a046d3"}
