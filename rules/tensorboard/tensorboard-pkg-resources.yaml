title: TensorBoard before 2.21 cannot start without pkg_resources, which setuptools 82 removed
when: {tensorboard: "<2.21", setuptools: ">=82"}
breaks: feature
uses: ["tensorboard.main", "tensorboard.program", "tensorboard.default", "~tensorboard --logdir"]
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://github.com/tensorflow/tensorboard/issues/7003]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import tensorboard.main
  fails: [[tensorboard==2.20.0, setuptools==82.0.0]]
  passes: [[tensorboard==2.21.0, setuptools==82.0.0, as_of==2026-07-01], [tensorboard==2.20.0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "03f57ceb04818867"}
