title: grpcio-reflection before 1.44 ships generated code that protobuf 4.21.1 refuses
when: {grpcio-reflection: "<1.44", protobuf: ">=4.21.1"}
breaks: main
uses: [grpc_reflection]
symptom: "Descriptors cannot ...be created directly"
date: 2022-05-27
references: [https://github.com/protocolbuffers/protobuf/issues/10051]
reproduce:
  python: "3.10"
  as_of: 2022-05-29
  probe: import grpc_reflection.v1alpha.reflection
  fails: [[grpcio-reflection==1.43.0, protobuf==4.21.1]]
  passes:
    - [grpcio-reflection==1.44.0, protobuf==4.21.1]
    - [grpcio-reflection==1.43.0, protobuf==3.20.3, as_of==2022-10-01]
verified: {date: 2027-01-02, digest: "c03870c281405b2b"}
