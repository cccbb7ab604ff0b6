title: yapf before 0.40.1 imports lib2to3, which Python 3.13 removed
when: {yapf: "<0.40.1", python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'lib2to3'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import yapf
  fails: [[yapf==0.32.0]]
  passes: [[yapf==0.40.1], [yapf==0.32.0, python==3.12]]
verified: {date: 2027-01-02, digest: "cb32f1997443d14d"}
