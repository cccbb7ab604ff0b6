title: faststream before 0.6.5 imports fastapi._compat._normalize_errors, which FastAPI 0.128 removed
when: {faststream: "<0.6.5", fastapi: ">=0.128"}
breaks: feature
uses:
  - faststream.rabbit.fastapi
  - faststream.kafka.fastapi
  - faststream.nats.fastapi
  - faststream.redis.fastapi
  - faststream.confluent.fastapi
symptom: "ImportError: cannot import name '_normalize_errors' from 'fastapi._compat'"
date: 2025-12-27
references: [https://github.com/ag2ai/faststream/issues/2724]
reproduce:
  python: "3.12"
  as_of: 2025-12-29
  with: [nats-py]
  probe: import faststream.nats.fastapi
  fails: [[faststream==0.6.4, fastapi==0.128.0]]
  passes: [[faststream==0.6.5, fastapi==0.128.0, as_of==2025-12-31], [faststream==0.6.4, fastapi==0.127.1]]
verified: {date: 2027-01-02, digest: "1e085d33312c160d"}
