title: ansiwrap from 0.6 on imports imp, which Python 3.12 removed
when: {ansiwrap: ">=0.6", python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'imp'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import ansiwrap
  fails: [[ansiwrap==0.8.4], [ansiwrap==0.6.0]]
  passes: [[ansiwrap==0.5.4], [ansiwrap==0.8.4, python==3.11]]
verified: {date: 2027-01-02, digest: "9c462d502309d5b9"}
