title: asynctest uses asyncio.coroutine, which Python 3.11 removed
when: {asynctest: "*", python: ">=3.11"}
breaks: import
symptom: "AttributeError: module 'asyncio' has no attribute 'coroutine'"
date: 2022-10-24
references: [https://docs.python.org/3/whatsnew/3.11.html#removed]
reproduce:
  python: "3.11"
  as_of: 2022-10-26
  probe: import asynctest
  fails: [[asynctest==0.13.0]]
  passes: [[asynctest==0.13.0, python==3.10]]
verified: {date: 2027-01-02, digest: "7db3caf1e9b9987b"}
