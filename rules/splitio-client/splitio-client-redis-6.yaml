title: The Redis storage of splitio-client before 10.5 passes errors, which redis 6 removed
when: {splitio-client: "<10.5", redis: ">=6"}
breaks: feature
uses: ["splitio ~redisHost"]
symptom: "got an unexpected keyword argument 'errors'"
date: 2025-04-30
references: [https://github.com/splitio/python-client/issues/578]
reproduce:
  python: "3.12"
  as_of: 2025-06-11
  probe: |
    from splitio.storage.adapters import redis
    redis.build({"redisHost": "127.0.0.1", "redisPort": 9})
  fails:
    - [splitio-client==9.1.0, redis==6.0.0]
    - [splitio-client==10.4.0, redis==6.0.0, as_of==2025-08-04]
    - [splitio-client==10.2.0, redis==6.0.0]
    - [splitio-client==10.2.0, redis==8.2.1, as_of==2026-12-14]
  passes:
    - [splitio-client==10.5.0, redis==6.0.0, as_of==2025-09-15]
    - [splitio-client==10.2.0, redis==5.3.1, as_of==2025-07-25]
verified: {date: 2027-01-02, digest: "2be758f298f9ca2f"}
