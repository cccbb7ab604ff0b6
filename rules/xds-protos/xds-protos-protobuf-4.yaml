title: xds-protos before 1.58 ships generated code too old for protobuf 4
when: {xds-protos: "<1.58", protobuf: ">=4.21.1"}
breaks: main
uses: [envoy, xds, udpa]
symptom: "TypeError: Descriptors cannot ...be created directly."
date: 2022-05-27
references: [https://github.com/grpc/grpc/issues/34093]
reproduce:
  python: "3.9"
  as_of: 2022-05-29
  probe: import envoy.type.v3.percent_pb2
  fails: [[xds-protos==0.0.11, protobuf==4.21.1]]
  passes: [[xds-protos==1.58.0, as_of==2023-09-09], [xds-protos==0.0.11, protobuf==3.20.3, as_of==2022-10-01]]
verified: {date: 2027-01-02, digest: "88e2d21e90f8b070"}
