title: EasyOCR before 1.7.2 imports bidi.algorithm, which python-bidi 0.5.0 lacks
when: {easyocr: "<1.7.2", python-bidi: "==0.5.0"}
breaks: import
symptom: "No module named 'bidi.algorithm'"
date: 2024-07-21
references: [https://github.com/JaidedAI/EasyOCR/issues/1285]
reproduce:
  python: "3.10"
  as_of: 2024-09-30
  with: [torch==2.0.1, torchvision==0.15.2, numpy==1.26.4]
  probe: import easyocr
  fails: [[easyocr==1.7.1, python-bidi==0.5.0]]
  passes: [[easyocr==1.7.2, python-bidi==0.5.0], [easyocr==1.7.1, python-bidi==0.5.1]]
verified: {date: 2027-01-02, digest: "1b03cf09357440d3"}
