title: wrapt before 1.14 imports inspect.formatargspec, which Python 3.11 removed
when: {wrapt: "<1.14", python: ">=3.11"}
breaks: import
symptom: "ImportError: cannot import name 'formatargspec' from 'inspect'"
date: 2022-10-24
references: [https://docs.python.org/3/whatsnew/3.11.html#removed]
reproduce:
  python: "3.11"
  as_of: 2022-11-01
  probe: import wrapt
  fails: [[wrapt==1.12.1]]
  passes: [[wrapt==1.14.0], [wrapt==1.13.3, python==3.10]]
verified: {date: 2027-01-02, digest: "8218a8361ffeeb6a"}
