title: freezegun before 1.5 reads a private uuid function that Python 3.13 removed
when: {freezegun: "<1.5", python: ">=3.13"}
breaks: import
symptom: "AttributeError: module 'uuid' has no attribute '_load_system_functions'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html, https://github.com/spulec/freezegun/blob/master/CHANGELOG]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import freezegun
  fails: [[freezegun==1.2.2], [freezegun==1.4.0]]
  passes: [[freezegun==1.5.0], [freezegun==1.2.2, python==3.12]]
verified: {date: 2027-01-02, digest: "0194234119d19e69"}
