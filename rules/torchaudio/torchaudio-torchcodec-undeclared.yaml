# The edge is where torchaudio changed over. The nearest passing release run is 2.0.2.
title: From 2.9, torchaudio loads and saves through torchcodec, which it does not require
when: {torchaudio: ">=2.9", torchcodec: absent}
breaks: feature
uses: ["torchaudio.load", "torchaudio.save"]
symptom: "TorchCodec is required for"
date: 2025-10-15
references: [https://github.com/pytorch/audio/pull/4039]
advice: torchcodec must match the release of torch, and needs FFmpeg's shared libraries.
fixes: [["torchaudio<2.9"], ["torchcodec"]]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [numpy==1.26.4, soundfile]
  probe: |
    import torch, torchaudio
    torchaudio.save("a.wav", torch.zeros(1, 9), 16000)
    torchaudio.load("a.wav")
  fails: [[torchaudio==2.9.1, torch==2.9.1]]
  passes: [[torchaudio==2.0.2, torch==2.0.1, python==3.10]]
verified: {date: 2027-01-02, digest: "2ceabc270ceaa658"}
