title: PGPy imports imghdr, which Python 3.13 removed
when: {pgpy: "*", standard-imghdr: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'imghdr'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import pgpy
  fails: [[pgpy==0.6.0, no standard-imghdr]]
  passes: [[pgpy==0.6.0, no standard-imghdr, python==3.12], [pgpy==0.6.0, standard-imghdr==3.13.0, as_of==2024-11-01]]
verified: {date: 2027-01-02, digest: "06a6d21a93cc6231"}
