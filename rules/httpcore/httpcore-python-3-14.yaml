title: httpcore before 1.0.8 sets __module__ on a typing.Union, which Python 3.14 forbids
when: {httpcore: ">=0.17.3,<1.0.8", python: ">=3.14"}
breaks: import
symptom: "AttributeError: 'typing.Union' object has no attribute '__module__' and no __dict__ for setting new attributes"
date: 2025-10-07
references: [https://docs.python.org/3/whatsnew/3.14.html]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: import httpcore
  fails: [[httpcore==1.0.7], [httpcore==0.17.3]]
  passes: [[httpcore==1.0.8], [httpcore==0.17.2], [httpcore==1.0.7, python==3.13]]
verified: {date: 2027-01-02, digest: "673d476d2b74eccd"}
