title: FastAPI from 0.128.3 and before 0.128.6 silently drops handlers given as on_startup or on_shutdown
when: {fastapi: ">=0.128.3,<0.128.6"}
breaks: feature
uses: ["fastapi on_startup=", "fastapi on_shutdown="]
effect: wrong-result
symptom: "AssertionError: the start-up handler was dropped"
date: 2026-02-06
references: [https://github.com/fastapi/fastapi/pull/14873]
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  probe: |
    from fastapi import FastAPI
    assert FastAPI(on_startup=[print]).router.on_startup, "the start-up handler was dropped"
  fails: [[fastapi==0.128.5], [fastapi==0.128.3]]
  passes: [[fastapi==0.128.6], [fastapi==0.128.2]]
verified: {date: 2027-01-02, digest: "3d7d6b55a809dc8e"}
