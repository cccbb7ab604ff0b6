# The edge is from torchaudio's wheels, which hold sox_effects up to 2.8.0. The nearest passing release run is 2.0.2.
title: lhotse's tempo perturbation calls sox_effects, which torchaudio 2.9 removed
when: {lhotse: "*", torchaudio: ">=2.9"}
breaks: feature
uses:
  - ".perturb_tempo"
  - "lhotse.augmentation.Tempo"
  - "lhotse.dataset.PerturbTempo"
  - "lhotse.dataset.cut_transforms.PerturbTempo"
symptom: "module 'torchaudio' has no attribute 'sox_effects'"
date: 2025-10-15
references: [https://github.com/bshall/knn-vc/pull/47, https://docs.pytorch.org/audio/2.8/sox_effects.html]
reproduce:
  python: "3.11"
  as_of: 2026-06-01
  with: [numpy==1.26.4, urllib3]
  probe: |
    import numpy
    from lhotse.augmentation import Tempo
    Tempo(1.1)(numpy.zeros((1, 1600), "float32"), 16000)
  fails: [[lhotse==1.33.0, torch==2.9.1, torchaudio==2.9.1]]
  passes: [[lhotse==1.33.0, torch==2.0.1, torchaudio==2.0.2, python==3.10]]
verified: {date: 2027-01-02, digest: "bed24b0a59f96cfb"}
