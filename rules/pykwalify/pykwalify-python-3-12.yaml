title: pykwalify before 1.8 imports imp, which Python 3.12 removed
when: {pykwalify: "<1.8", python: ">=3.12"}
breaks: main
uses: [pykwalify]
symptom: "ModuleNotFoundError: No module named 'imp'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import pykwalify.core
  fails: [[pykwalify==1.7.0]]
  passes: [[pykwalify==1.8.0], [pykwalify==1.7.0, python==3.11]]
verified: {date: 2027-01-02, digest: "0a4ff35c05a22cef"}
