title: OnnxSlim before 0.1.78 uses float32_to_bfloat16, which onnx 1.20 removed
when: {onnxslim: ">=0.1.30,<0.1.78", onnx: ">=1.20"}
breaks: import
symptom: "module 'onnx.helper' has no attribute 'float32_to_bfloat16'"
date: 2025-12-01
references: [https://github.com/inisis/OnnxSlim/issues/232]
reproduce:
  python: "3.11"
  as_of: 2025-12-03
  probe: import onnxslim
  fails: [[onnxslim==0.1.77, onnx==1.20.0]]
  passes: [[onnxslim==0.1.29.1, onnx==1.20.0], [onnxslim==0.1.78, onnx==1.20.0], [onnxslim==0.1.77, onnx==1.19.1]]
verified: {date: 2027-01-02, digest: "a7944cce721e4093"}
