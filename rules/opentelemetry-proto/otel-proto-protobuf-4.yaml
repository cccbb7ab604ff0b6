title: opentelemetry-proto before 1.12 ships generated code too old for protobuf 4
when: {opentelemetry-proto: "<1.12", protobuf: ">=4.21.1"}
breaks: main
uses: [opentelemetry.proto, opentelemetry.exporter.otlp]
symptom: "TypeError: Descriptors cannot ...be created directly."
date: 2022-05-27
references: [https://github.com/protocolbuffers/protobuf/issues/10051]
reproduce:
  python: "3.10"
  as_of: 2022-05-29
  probe: import opentelemetry.proto.common.v1.common_pb2
  fails: [[opentelemetry-proto==1.11.1, protobuf==4.21.1]]
  passes:
    - [opentelemetry-proto==1.12.0, as_of==2022-08-11]
    - [opentelemetry-proto==1.11.1, protobuf==3.20.3, as_of==2022-10-01]
verified: {date: 2027-01-02, digest: "a8df6c5aea952b67"}
