title: lhotse's StatelessSampler still passes an argument that torch 2.10 no longer takes
when: {lhotse: ">=1.32.2", torch: ">=2.10"}
breaks: feature
uses: [.StatelessSampler]
symptom: "TypeError: object.__init__() takes exactly one argument"
date: 2026-01-21
references: [https://github.com/NVIDIA-NeMo/Speech/issues/15361]
fixes: [["torch<2.10"]]
advice: lhotse 1.32.2 mended its other samplers.
reproduce:
  python: "3.11"
  as_of: 2026-02-01
  with: [numpy==2.3.5, urllib3]
  probe: |
    from pathlib import Path
    from lhotse import CutSet
    from lhotse.dataset import StatelessSampler
    from lhotse.testing.dummies import DummyManifest
    DummyManifest(CutSet, begin_id=0, end_id=8).to_file("cuts.jsonl")
    next(iter(StatelessSampler("cuts.jsonl", Path("cuts.idx"), base_seed=0, max_duration=5)))
  fails: [[lhotse==1.33.0, torch==2.10.0], [lhotse==1.32.2, torch==2.10.0]]
  passes: [[lhotse==1.33.0, torch==2.9.1], [lhotse==1.32.1, torch==2.9.1]]
verified: {date: 2027-01-02, digest: "6039509ccf4fe29a"}
