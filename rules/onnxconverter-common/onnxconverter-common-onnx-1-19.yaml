title: onnxconverter-common before 1.16 imports onnx.mapping, which onnx 1.19 removed
when: {onnxconverter-common: "<1.16", onnx: ">=1.19"}
breaks: import
symptom: "No module named 'onnx.mapping'"
date: 2025-08-27
references: [https://github.com/onnx/onnx/issues/7257, https://github.com/microsoft/onnxconverter-common/pull/318]
reproduce:
  python: "3.11"
  as_of: 2025-08-29
  probe: import onnxconverter_common
  fails: [[onnxconverter-common==1.15.0, onnx==1.19.0]]
  passes: [[onnxconverter-common==1.16.0, onnx==1.19.0], [onnxconverter-common==1.15.0, onnx==1.18.0]]
verified: {date: 2027-01-02, digest: "a8aa77acb9dda99e"}
