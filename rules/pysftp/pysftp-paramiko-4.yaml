title: pysftp imports DSSKey, which Paramiko 4 removed
when: {pysftp: "*", paramiko: ">=4"}
breaks: import
symptom: "ImportError: cannot import name 'DSSKey' from 'paramiko'"
date: 2025-08-04
references: [https://www.paramiko.org/changelog.html]
reproduce:
  python: "3.12"
  as_of: 2025-08-06
  probe: import pysftp
  fails: [[pysftp==0.2.9, paramiko==4.0.0]]
  passes: [[pysftp==0.2.9, paramiko==3.5.1]]
verified: {date: 2027-01-02, digest: "d33a062fbdfbbca4"}
