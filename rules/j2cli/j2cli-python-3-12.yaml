title: j2cli imports imp, which Python 3.12 removed
when: {j2cli: ">=0.3.3.post0", python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'imp'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  with: [setuptools<80]
  probe: import j2cli
  fails: [[j2cli==0.3.10], [j2cli==0.3.3.post0]]
  passes: [[j2cli==0.3.2.post1], [j2cli==0.3.10, python==3.11]]
verified: {date: 2027-01-02, digest: "cbd78850077107a7"}
