title: nodeenv before 1.9 imports pipes, which Python 3.13 removed
when: {nodeenv: "<1.9", python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pipes'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  with: [setuptools<80]
  probe: import nodeenv
  fails: [[nodeenv==1.8.0]]
  passes: [[nodeenv==1.9.0], [nodeenv==1.8.0, python==3.12]]
verified: {date: 2027-01-02, digest: "06c1665271e68d71"}
