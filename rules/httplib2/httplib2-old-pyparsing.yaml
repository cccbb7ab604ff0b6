title: httplib2 0.31.1 uses DelimitedList, which pyparsing before 3.1 lacks
when: {httplib2: "==0.31.1", pyparsing: "<3.1"}
breaks: import
symptom: "AttributeError: module 'pyparsing' has no attribute 'DelimitedList'"
date: 2026-01-13
references: [https://github.com/httplib2/httplib2/commit/370010a12ef4]
reproduce:
  python: "3.11"
  as_of: 2026-01-15
  probe: import httplib2
  fails: [[httplib2==0.31.1, pyparsing==3.0.9]]
  passes:
    - [httplib2==0.31.2, as_of==2026-01-25]
    - [httplib2==0.31.0, pyparsing==3.0.9]
    - [httplib2==0.31.1, pyparsing==3.1.0]
verified: {date: 2027-01-02, digest: "03ba7529b671bc8b"}
