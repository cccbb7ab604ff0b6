# The edge at torch 2.1 is from its source, where data_source gains a default. The nearest release run is 2.9.1.
title: lhotse's samplers from 1.32.2 leave out an argument that torch before 2.1 requires
when: {lhotse: ">=1.32.2", torch: "<2.1"}
breaks: main
uses: ["lhotse.dataset"]
symptom: "missing 1 required positional argument: 'data_source'"
date: 2026-01-14
references: [https://github.com/NVIDIA-NeMo/Speech/issues/15361]
reproduce:
  python: "3.10"
  as_of: 2026-06-01
  with: [numpy==1.26.4, urllib3]
  probe: |
    from lhotse import CutSet
    from lhotse.dataset import DynamicCutSampler
    from lhotse.testing.dummies import DummyManifest
    next(iter(DynamicCutSampler(DummyManifest(CutSet, begin_id=0, end_id=8), max_duration=5, shuffle=False)))
  fails: [[lhotse==1.32.2, torch==2.0.1], [lhotse==1.33.0, torch==2.0.1]]
  passes: [[lhotse==1.32.1, torch==2.0.1], [lhotse==1.32.2, torch==2.9.1, python==3.11]]
verified: {date: 2027-01-02, digest: "06637636279ddcf9"}
