title: aioredis from 2.0 derives from two TimeoutError classes that Python 3.11 made one
when: {aioredis: ">=2", python: ">=3.11"}
breaks: import
symptom: "TypeError: duplicate base class TimeoutError"
date: 2022-10-24
references: [https://github.com/aio-libs-abandoned/aioredis-py/issues/1409]
advice: aioredis is abandoned. Its code lives on as redis.asyncio in redis 4.2 and later.
reproduce:
  python: "3.11"
  as_of: 2022-10-26
  with: [setuptools]
  probe: import aioredis
  fails: [[aioredis==2.0.1], [aioredis==2.0.0]]
  passes: [[aioredis==1.3.1], [aioredis==2.0.1, python==3.10]]
verified: {date: 2027-01-02, digest: "7ea72448c05a0d78"}
