title: MLflow before 1.26.1 ships generated code that protobuf 4 refuses
when:
  mlflow-skinny | mlflow: "<1.26.1"
  protobuf: ">=4"
breaks: import
symptom: "TypeError: Descriptors cannot"
date: 2022-05-27
references: [https://github.com/protocolbuffers/protobuf/issues/10051]
reproduce:
  python: "3.9"
  as_of: 2022-05-29
  with: [setuptools]
  probe: import mlflow
  fails: [[mlflow-skinny==1.26.0, protobuf==4.21.1]]
  passes: [[mlflow-skinny==1.26.1, protobuf==4.21.1], [mlflow-skinny==1.26.0, protobuf==3.20.3, as_of==2022-10-01]]
verified: {date: 2027-01-02, digest: "d165933ed0f48496"}
