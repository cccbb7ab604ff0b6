title: SpeechBrain before 1.1 fetches models with use_auth_token, which huggingface_hub 1.0 removed
when: {speechbrain: "<1.1", huggingface-hub: ">=1"}
breaks: main
uses: ["speechbrain .from_hparams", "speechbrain.utils.fetching", "speechbrain.pretrained", "speechbrain.inference"]
symptom: "hf_hub_download() got an unexpected keyword argument 'use_auth_token'"
date: 2025-10-27
references: [https://github.com/speechbrain/speechbrain/issues/2991]
reproduce:
  python: "3.10"
  as_of: 2025-11-01
  with: [numpy==1.26.4, requests]
  probe: |
    import os
    os.environ["HF_HUB_OFFLINE"] = "1"
    from huggingface_hub.errors import LocalEntryNotFoundError
    from speechbrain.utils.fetching import fetch
    try:
        fetch("hyperparams.yaml", "speechbrain/example", "saved")
    except LocalEntryNotFoundError:
        pass
  fails: [[speechbrain==1.0.3, huggingface-hub==1.0.0, torch==2.0.1, torchaudio==2.0.2]]
  passes:
    - [speechbrain==1.0.3, huggingface-hub==0.36.0, torch==2.0.1, torchaudio==2.0.2]
    - [speechbrain==1.1.0, huggingface-hub==1.0.0, torch==2.9.1, torchaudio==2.9.1, python==3.11, as_of==2025-12-01]
verified: {date: 2027-01-02, digest: "1ecee905605c3de1"}
