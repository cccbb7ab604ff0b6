title: Motor before 3.1.1 imports asyncio.coroutine, which Python 3.11 removed
when: {motor: "<3.1.1", python: ">=3.11"}
breaks: main
uses: [motor]
symptom: "ImportError: cannot import name 'coroutine' from 'asyncio'"
date: 2022-10-24
references: [https://docs.python.org/3/whatsnew/3.11.html#removed]
reproduce:
  python: "3.11"
  as_of: 2022-10-26
  probe: import motor.motor_asyncio
  fails: [[motor==3.0.0]]
  passes: [[motor==3.1.1], [motor==3.0.0, python==3.10]]
verified: {date: 2027-01-02, digest: "c4cbd8d3a9c11812"}
