title: onnx before 1.12 ships generated code that protobuf 4 refuses
when: {onnx: "<1.12", protobuf: ">=4"}
breaks: import
symptom: "TypeError: Descriptors cannot"
date: 2022-05-27
references: [https://github.com/protocolbuffers/protobuf/issues/10051]
reproduce:
  python: "3.9"
  as_of: 2022-05-29
  probe: import onnx
  fails: [[onnx==1.11.0, protobuf==4.21.1]]
  passes: [[onnx==1.12.0, as_of==2022-06-20], [onnx==1.11.0, protobuf==3.20.3, as_of==2022-10-01]]
verified: {date: 2027-01-02, digest: "19af8bba087b7fbc"}
