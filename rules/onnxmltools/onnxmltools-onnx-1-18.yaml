title: onnxmltools before 1.14 imports split_complex_to_pairs, which onnx 1.18 made private
when: {onnxmltools: "<1.14", onnx: ">=1.18"}
breaks: import
symptom: "cannot import name 'split_complex_to_pairs' from 'onnx.helper'"
date: 2025-05-12
references: [https://github.com/onnx/onnxmltools/issues/712]
reproduce:
  python: "3.11"
  as_of: 2025-05-14
  with: [onnxconverter-common, packaging]
  probe: import onnxmltools
  fails: [[onnxmltools==1.13.0, onnx==1.18.0]]
  passes: [[onnxmltools==1.14.0, onnx==1.18.0, as_of==2025-06-12], [onnxmltools==1.13.0, onnx==1.17.0]]
verified: {date: 2027-01-02, digest: "72105c9793b42fba"}
