title: TensorBoard before 2.17.1 uses np.string_, which NumPy 2 removed
when: {tensorboard: "<2.17.1", numpy: ">=2"}
breaks: feature
uses: ["tensorboard.summary.Writer", "tensorboard.util.tensor_util"]
symptom:
  - "`np.string_` was removed in the NumPy 2.0 release"
  - "module 'numpy' has no attribute 'bool8'"
date: 2024-06-16
references: [https://github.com/tensorflow/tensorboard/pull/6871]
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  probe: |
    from tensorboard.util.tensor_util import make_tensor_proto
    make_tensor_proto(0.5)
  fails: [[tensorboard==2.17.0, numpy==2.0.0]]
  passes: [[tensorboard==2.17.1, numpy==2.0.0, as_of==2024-08-16], [tensorboard==2.17.0, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "d3070a5dc67f3aff"}
