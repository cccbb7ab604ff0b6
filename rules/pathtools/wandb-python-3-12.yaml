title: wandb before 0.16 needs pathtools, whose build imports the imp module that Python 3.12 removed
when: {pathtools: "*", python: ">=3.12"}
breaks: install
symptom: "No module named 'imp'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed]
advice: wandb no longer needs pathtools from 0.16, nor watchdog from 1.0.
reproduce:
  python: "3.12"
  as_of: 2023-11-01
  probe: import pathtools
  fails: [[pathtools==0.1.2]]
  passes: [[pathtools==0.1.2, python==3.11]]
verified: {date: 2027-01-02, digest: "9bff0ef4b227df0b"}
