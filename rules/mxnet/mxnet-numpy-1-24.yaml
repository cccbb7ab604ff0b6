title: MXNet, which has ended, uses np.bool, which NumPy 1.24 removed
when: {mxnet: ">=1.6", numpy: ">=1.24"}
breaks: import
symptom: "module 'numpy' has no attribute 'bool'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
fixes: [["numpy<1.24"]]
reproduce:
  python: "3.10"
  as_of: 2023-01-01
  probe: import mxnet
  fails: [[mxnet==1.9.1, numpy==1.24.0]]
  passes: [[mxnet==1.9.1, numpy==1.23.5], [mxnet==1.5.1, numpy==1.24.0]]
verified: {date: 2027-01-02, digest: "3fe7d400c60201bb"}
