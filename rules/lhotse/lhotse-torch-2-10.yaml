# Releases of lhotse before 1.11 were not run; the call is in their source from 0.8.
title: lhotse's samplers pass an argument that torch 2.10 no longer takes
when: {lhotse: "<1.32.2", torch: ">=2.10"}
breaks: main
uses: ["lhotse.dataset"]
symptom: "TypeError: object.__init__() takes exactly one argument"
date: 2026-01-21
references: [https://github.com/NVIDIA-NeMo/Speech/issues/15361]
reproduce:
  python: "3.11"
  as_of: 2026-02-01
  with: [numpy==2.3.5, urllib3]
  probe: |
    from lhotse import CutSet
    from lhotse.dataset import DynamicCutSampler
    from lhotse.testing.dummies import DummyManifest
    next(iter(DynamicCutSampler(DummyManifest(CutSet, begin_id=0, end_id=8), max_duration=5, shuffle=False)))
  fails: [[lhotse==1.32.1, torch==2.10.0]]
  passes: [[lhotse==1.32.2, torch==2.10.0], [lhotse==1.32.1, torch==2.9.1]]
verified: {date: 2027-01-02, digest: "fcc369900a088e20"}
