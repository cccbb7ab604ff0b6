title: ratelimiter from 1.0 on uses asyncio.coroutine, which Python 3.11 removed
when: {ratelimiter: ">=1", python: ">=3.11"}
breaks: import
symptom: "AttributeError: module 'asyncio' has no attribute 'coroutine'"
date: 2022-10-24
references: [https://docs.python.org/3/whatsnew/3.11.html#removed]
reproduce:
  python: "3.11"
  as_of: 2022-10-26
  probe: import ratelimiter
  fails: [[ratelimiter==1.2.0.post0], [ratelimiter==1.0.0]]
  passes: [[ratelimiter==0.2.4], [ratelimiter==1.2.0.post0, python==3.10]]
verified: {date: 2027-01-02, digest: "17f4d2a781cf481f"}
