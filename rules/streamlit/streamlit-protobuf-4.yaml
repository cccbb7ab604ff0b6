title: Streamlit before 1.9.1 ships generated code that protobuf 4 refuses
when: {streamlit: "<1.9.1", protobuf: ">=4"}
breaks: import
symptom: "TypeError: Descriptors cannot ... created directly"
date: 2022-05-27
references: [https://github.com/protocolbuffers/protobuf/issues/10051]
reproduce:
  python: "3.10"
  as_of: 2022-05-29
  with: [typing-extensions]
  probe: import streamlit
  fails: [[streamlit==1.9.0, protobuf==4.21.1]]
  passes: [[streamlit==1.9.1], [streamlit==1.9.0, protobuf==3.20.3, as_of==2022-10-01]]
verified: {date: 2027-01-02, digest: "9b9687b8c7133d58"}
