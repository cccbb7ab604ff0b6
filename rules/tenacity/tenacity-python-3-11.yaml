title: tenacity before 6.1 uses asyncio.coroutine, which Python 3.11 removed
when: {tenacity: "<6.1", python: ">=3.11"}
breaks: import
symptom: "AttributeError: module 'asyncio' has no attribute 'coroutine'"
date: 2022-10-24
references: [https://docs.python.org/3/whatsnew/3.11.html#removed]
reproduce:
  python: "3.11"
  as_of: 2022-10-26
  probe: import tenacity
  fails: [[tenacity==5.1.5], [tenacity==6.0.0]]
  passes: [[tenacity==6.1.0], [tenacity==5.1.5, python==3.10]]
verified: {date: 2027-01-02, digest: "f44cc601eeafb021"}
