title: onnx 1.19.0 uses types that ml_dtypes has only from 0.5
when: {onnx: "==1.19.0", ml-dtypes: "<0.5"}
breaks: import
symptom: "AttributeError: module 'ml_dtypes' has no attribute 'float4_e2m1fn'"
date: 2025-08-27
references: [https://github.com/onnx/onnx/issues/7249]
reproduce:
  python: "3.11"
  as_of: 2025-08-29
  probe: import onnx
  fails: [[onnx==1.19.0, ml-dtypes==0.4.1]]
  passes: [[onnx==1.18.0, ml-dtypes==0.4.1], [onnx==1.19.1, as_of==2025-10-12], [onnx==1.19.0, ml-dtypes==0.5.0]]
verified: {date: 2027-01-02, digest: "ab6b260aa184ee7b"}
