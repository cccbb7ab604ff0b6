title: pyDOE2 imports imp, which Python 3.12 removed
when: {pydoe2: "*", python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'imp'"
date: 2023-10-02
references: [https://github.com/clicumu/pyDOE2/pull/12]
reproduce:
  python: "3.11"
  as_of: 2023-10-16
  probe: import pyDOE2
  fails: [[pydoe2==1.3.0, python==3.12]]
  passes: [[pydoe2==1.3.0, python==3.11]]
verified: {date: 2027-01-02, digest: "10d7633433bd236b"}
