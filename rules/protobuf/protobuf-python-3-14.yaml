title: The C extension of protobuf from 4.21.1 and before 5.27 uses a metaclass that Python 3.14 refuses
when: {protobuf: ">=4.21.1,<5.27", python: ">=3.14"}
breaks: main
uses: [google.protobuf, google.cloud, grpc]
symptom: "TypeError: Metaclasses with custom tp_new are not supported."
date: 2025-10-07
references: [https://github.com/protocolbuffers/protobuf/issues/12186]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: import google.protobuf.descriptor_pb2
  fails: [[protobuf==5.26.1], [protobuf==4.21.1]]
  passes: [[protobuf==5.27.0], [protobuf==3.20.3], [protobuf==5.26.1, python==3.13]]
verified: {date: 2027-01-02, digest: "bdbd99fe1deac998"}
