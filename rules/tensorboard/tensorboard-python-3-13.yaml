title: TensorBoard before 2.20 cannot start without imghdr, which Python 3.13 removed
when: {tensorboard: "<2.20", python: ">=3.13", standard-imghdr: absent}
breaks: feature
uses: ["tensorboard.main", "tensorboard.program", "tensorboard.default", "~tensorboard --logdir"]
symptom: "No module named 'imghdr'"
date: 2024-10-07
references: [https://github.com/python/cpython/pull/126709]
reproduce:
  python: "3.13"
  as_of: 2025-02-14
  probe: import tensorboard.main
  fails: [[tensorboard==2.19.0]]
  passes:
    - [tensorboard==2.20.0, as_of==2025-07-19]
    - [tensorboard==2.19.0, python==3.12]
    - [tensorboard==2.19.0, standard-imghdr==3.13.0]
verified: {date: 2027-01-02, digest: "ac2fb29f3dc8e7c7"}
