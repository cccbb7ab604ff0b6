title: lhotse's BucketingSampler sums a generator, which NumPy 2.4 refuses
when: {lhotse: "<1.32.2", numpy: ">=2.4"}
breaks: feature
uses:
  - "lhotse.dataset.BucketingSampler"
  - "lhotse.dataset.sampling.BucketingSampler"
  - "lhotse.dataset.sampling.bucketing"
symptom: "Calling np.sum(generator) is deprecated"
date: 2026-01-10
references: [https://github.com/lhotse-speech/lhotse/pull/1543]
reproduce:
  python: "3.11"
  as_of: 2026-02-01
  with: [torch==2.9.1, urllib3]
  probe: |
    from lhotse import CutSet
    from lhotse.dataset import BucketingSampler
    from lhotse.testing.dummies import DummyManifest
    next(iter(BucketingSampler(DummyManifest(CutSet, begin_id=0, end_id=8), max_duration=5, num_buckets=2)))
  fails: [[lhotse==1.32.1, numpy==2.4.0]]
  passes: [[lhotse==1.32.2, numpy==2.4.0], [lhotse==1.32.1, numpy==2.3.5]]
verified: {date: 2027-01-02, digest: "c292c2fbe14b62e3"}
