title: Fire before 0.7 imports pipes, which Python 3.13 removed
when: {fire: "<0.7", python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pipes'"
date: 2024-10-07
references: [https://github.com/python/cpython/pull/126709]
reproduce:
  python: "3.13"
  as_of: 2024-10-10
  probe: import fire
  fails: [[fire==0.6.0]]
  passes: [[fire==0.7.0], [fire==0.6.0, python==3.12]]
verified: {date: 2027-01-02, digest: "9f59e753ea2e7ef9"}
