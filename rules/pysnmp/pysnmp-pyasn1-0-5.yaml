title: pysnmp passes pyasn1 a callback that pyasn1 0.5 calls with more arguments
when: {pysnmp: "*", pyasn1: "==0.5.0"}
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
  passes: [[pysnmp==4.4.12, pyasn1==0.5.1, as_of==2023-11-22], [pysnmp==4.4.12, pyasn1==0.4.8]]
verified: {date: 2027-01-02, digest: "0c1cb1ca53ff26e9"}
