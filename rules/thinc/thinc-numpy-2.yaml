title: The wheels of thinc before 8.3, and so of spaCy before 3.8, are built for NumPy 1
when: {thinc: "<8.2.5", numpy: ">=2"}
breaks: main
uses: ["spacy", "thinc"]
symptom: "ValueError: numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://github.com/explosion/thinc/issues/939]
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  probe: import thinc.api
  fails: [[thinc==8.2.4, numpy==2.0.0]]
  passes: [[thinc==8.2.5, as_of==2024-06-21], [thinc==8.2.4, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "fbb154a09360456f"}
