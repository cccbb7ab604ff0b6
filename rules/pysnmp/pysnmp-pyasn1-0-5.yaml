title: pysnmp before 5.1 passes pyasn1 a callback that pyasn1 0.5.0 calls with more arguments
when: {pysnmp: "<5.1", pyasn1: "==0.5.0"}
breaks: feature
uses: [pysnmp]
symptom: "TypeError: decodeMessageVersion.<locals>.<lambda>() takes 3 positional arguments but 4 were given"
date: 2023-04-20
references: [https://pyasn1.readthedocs.io/en/latest/changelog.html]
reproduce:
  python: "3.10"
  as_of: 2023-04-22
  probe: |
    from pysnmp.proto import api
    api.decodeMessageVersion(bytes.fromhex("301802010104067075626c6963a00b0201010201000201003000"))
  fails: [[pysnmp==4.4.12, pyasn1==0.5.0]]
  passes:
    - [pysnmp==5.1.0, as_of==2024-07-19]
    - [pysnmp==4.4.12, pyasn1==0.5.1, as_of==2023-11-22]
    - [pysnmp==4.4.12, pyasn1==0.4.8]
verified: {date: 2027-01-02, digest: "c6d7ca6ca82b2cf3"}
