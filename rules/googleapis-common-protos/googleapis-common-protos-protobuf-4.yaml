title: googleapis-common-protos before 1.56.1 ships generated code too old for protobuf 4
when: {googleapis-common-protos: "<1.56.1", protobuf: ">=4.21.1"}
breaks: main
uses: [google.api, google.rpc, google.cloud, google.api_core]
symptom: "TypeError: Descriptors cannot ...be created directly."
date: 2022-05-27
references: [https://github.com/protocolbuffers/protobuf/issues/10051]
reproduce:
  python: "3.10"
  as_of: 2022-05-29
  probe: import google.rpc.status_pb2
  fails: [[googleapis-common-protos==1.52.0, protobuf==4.21.1], [googleapis-common-protos==1.56.0, protobuf==4.21.1]]
  passes:
    - [googleapis-common-protos==1.56.1, protobuf==4.21.1]
    - [googleapis-common-protos==1.52.0, protobuf==3.20.3, as_of==2022-10-01]
verified: {date: 2027-01-02, digest: "f86e4332b3a62727"}
