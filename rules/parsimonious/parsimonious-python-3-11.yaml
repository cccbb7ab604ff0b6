title: parsimonious before 0.9 imports inspect.getargspec, which Python 3.11 removed
when: {parsimonious: "<0.9", python: ">=3.11"}
breaks: import
symptom: "ImportError: cannot import name 'getargspec' from 'inspect'"
date: 2022-10-24
references: [https://docs.python.org/3/whatsnew/3.11.html#removed]
reproduce:
  python: "3.11"
  as_of: 2022-10-26
  probe: import parsimonious
  fails: [[parsimonious==0.8.1]]
  passes: [[parsimonious==0.9.0], [parsimonious==0.8.1, python==3.10]]
verified: {date: 2027-01-02, digest: "99e99b1db88c56a0"}
