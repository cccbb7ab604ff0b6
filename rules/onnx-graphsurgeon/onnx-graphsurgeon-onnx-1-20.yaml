title: ONNX GraphSurgeon 0.5.5 to 0.5.8 uses float32_to_bfloat16, which onnx 1.20 removed
when: {onnx-graphsurgeon: ">=0.5.5,<0.6", onnx: ">=1.20"}
breaks: import
symptom: "module 'onnx.helper' has no attribute 'float32_to_bfloat16'"
date: 2025-12-01
references: [https://github.com/onnx/onnx/issues/7596]
reproduce:
  python: "3.11"
  as_of: 2025-12-03
  probe: import onnx_graphsurgeon
  fails: [[onnx-graphsurgeon==0.5.8, onnx==1.20.0], [onnx-graphsurgeon==0.5.5, onnx==1.20.0]]
  passes:
    - [onnx-graphsurgeon==0.5.2, onnx==1.20.0]
    - [onnx-graphsurgeon==0.6.1, onnx==1.20.0, as_of==2026-04-10]
    - [onnx-graphsurgeon==0.5.8, onnx==1.19.1]
verified: {date: 2027-01-02, digest: "074735bcc588d70f"}
