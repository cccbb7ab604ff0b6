title: skl2onnx before 1.19 imports split_complex_to_pairs, which onnx 1.18 made private
when: {skl2onnx: "<1.19", onnx: ">=1.18"}
breaks: import
symptom: "cannot import name 'split_complex_to_pairs' from 'onnx.helper'"
date: 2025-05-12
references: [https://github.com/onnx/onnx/issues/6962]
fixes: [["skl2onnx>=1.19.1"], ["onnx<1.18"]]
reproduce:
  python: "3.11"
  as_of: 2025-05-14
  with: [packaging]
  probe: import skl2onnx
  fails: [[skl2onnx==1.18.0, onnx==1.18.0]]
  passes: [[skl2onnx==1.19.1, onnx==1.18.0, as_of==2025-05-30], [skl2onnx==1.18.0, onnx==1.17.0]]
verified: {date: 2027-01-02, digest: "02d21276e6b4c0c6"}
