title: nose imports imp, which Python 3.12 removed
when: {nose: "*", python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'imp'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed]
advice: nose is abandoned. pytest and nose2 run most of its suites.
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import nose
  fails: [[nose==1.3.7]]
  passes: [[nose==1.3.7, python==3.11]]
verified: {date: 2027-01-02, digest: "f011ab72b239e78c"}
