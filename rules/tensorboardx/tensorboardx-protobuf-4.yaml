title: tensorboardX before 2.5.1 ships generated code that protobuf 4 refuses
when: {tensorboardx: "<2.5.1", protobuf: ">=4"}
breaks: import
symptom: "TypeError: Descriptors cannot ... created directly"
date: 2022-05-27
references: [https://github.com/protocolbuffers/protobuf/issues/10051]
reproduce:
  python: "3.10"
  as_of: 2022-05-29
  probe: import tensorboardX
  fails: [[tensorboardx==2.5, protobuf==4.21.1]]
  passes: [[tensorboardx==2.5.1, as_of==2022-06-07], [tensorboardx==2.5, protobuf==3.20.3, as_of==2022-10-01]]
verified: {date: 2027-01-02, digest: "508758bf6a07f507"}
