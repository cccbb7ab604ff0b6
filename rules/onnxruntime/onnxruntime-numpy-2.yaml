title: ONNX Runtime before 1.19 is built for NumPy 1
when:
  onnxruntime | onnxruntime-gpu: ">=1.17.0,<1.19"
  numpy: ">=2"
breaks: import
symptom:
  - "_ARRAY_API not found"
  - "import numpy failed"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
fixes: [["numpy<2"], ["onnxruntime>=1.19"]]
reproduce:
  python: "3.11"
  as_of: 2024-08-20
  probe: import onnxruntime
  fails:
    - [onnxruntime==1.18.0, numpy==2.0.0]
    - [onnxruntime==1.17.0, numpy==2.0.0]
  passes:
    - [onnxruntime==1.19.0, numpy==2.0.0]
    - [onnxruntime==1.18.0, numpy==1.26.4]
    - [onnxruntime==1.16.3, numpy==2.0.0]
verified: {date: 2027-01-02, digest: "23ef5aa2c3097f5e"}
