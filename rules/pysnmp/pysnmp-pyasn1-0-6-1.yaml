title: pysnmp before 7.0.4 imports pyasn1.compat.octets, which pyasn1 0.6.1 removed
when: {pysnmp: "<7.0.4", pyasn1: ">=0.6.1"}
breaks: main
uses: [pysnmp]
symptom: "ModuleNotFoundError: No module named 'pyasn1.compat.octets'"
date: 2024-09-10
references: [https://pyasn1.readthedocs.io/en/latest/changelog.html]
reproduce:
  python: "3.11"
  as_of: 2024-09-12
  probe: import pysnmp.hlapi, pysnmp.entity.engine
  fails: [[pysnmp==4.4.12, pyasn1==0.6.1], [pysnmp==7.0.3, pyasn1==0.6.1]]
  passes: [[pysnmp==7.0.4, pyasn1==0.6.1, as_of==2024-09-20], [pysnmp==4.4.12, pyasn1==0.6.0]]
verified: {date: 2027-01-02, digest: "3d99d3f00e3e7602"}
