title: lhotse 1.16 to 1.24.1 is reported to abort now and then while it shuffles cuts
when: {lhotse: ">=1.16,<=1.24.1"}
fixes: []
breaks: feature
uses: ["lhotse shuffle_buffer_size="]
effect: crash
symptom: "type_traverse() called on non-heap type"
date: 2023-08-11
references: [https://github.com/k2-fsa/icefall/issues/1653]
advice: >-
  Upgrading from 1.16 to 1.24.1 did not cure it, and no release is known to. Look in dmesg for an out-of-memory kill,
  and lower the sampler's buffer_size and shuffle_buffer_size.
