title: calamari-ocr 1.0 ships generated code that protobuf 4 refuses
when: {calamari-ocr: "<1.0.6", protobuf: ">=4"}
breaks: main
uses: ["calamari_ocr"]
symptom: "TypeError: Descriptors cannot ... created directly"
date: 2022-05-27
references: [https://github.com/Calamari-OCR/calamari/issues/337]
reproduce:
  python: "3.10"
  as_of: 2023-04-01
  with: [tensorflow==2.12.0]
  probe: import calamari_ocr.proto
  fails: [[calamari-ocr==1.0.5, protobuf==4.21.6]]
  passes: [[calamari-ocr==1.0.5, protobuf==3.20.3], [calamari-ocr==1.0.6, as_of==2023-08-20]]
verified: {date: 2027-01-02, digest: "42205006f4177493"}
