title: onnx before 1.11 uses np.object, which NumPy 1.24 removed
when: {onnx: "<1.11", numpy: ">=1.24"}
breaks: import
symptom: "module 'numpy' has no attribute 'object'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
reproduce:
  python: "3.9"
  as_of: 2022-12-20
  with: [protobuf==3.20.3]
  probe: import onnx
  fails: [[onnx==1.10.2, numpy==1.24.0]]
  passes: [[onnx==1.11.0, numpy==1.24.0], [onnx==1.10.2, numpy==1.23.5]]
verified: {date: 2027-01-02, digest: "23306f8c89119e55"}
