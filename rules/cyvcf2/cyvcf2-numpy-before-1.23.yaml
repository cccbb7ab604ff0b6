title: The wheels of cyvcf2 were built against NumPy 1.23, although it allows older ones
when: {cyvcf2: ">=0.30.16,<0.30.17", numpy: "<1.23"}
breaks: import
symptom: "RuntimeError: module compiled against API version 0x10"
date: 2022-08-04
references: [https://github.com/brentp/cyvcf2/issues/248]
reproduce:
  python: "3.9"
  as_of: 2022-08-07
  probe: import cyvcf2
  fails: [[cyvcf2==0.30.16, numpy==1.22.4]]
  passes:
    - [cyvcf2==0.30.15, numpy==1.22.4]
    - [cyvcf2==0.30.17, numpy==1.22.4, as_of==2022-09-28]
    - [cyvcf2==0.30.16, numpy==1.23.0]
verified: {date: 2027-01-02, digest: "2e8c9279b623f6ef"}
