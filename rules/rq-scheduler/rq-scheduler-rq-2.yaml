title: rq-scheduler before 0.14 imports resolve_connection, which RQ 2 removed
when: {rq-scheduler: "<0.14", rq: ">=2"}
breaks: main
uses: [rq_scheduler]
symptom: "cannot import name 'resolve_connection' from 'rq.connections'"
date: 2024-10-28
references: [https://github.com/rq/rq-scheduler/blob/master/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2024-10-29
  probe: |
    import redis, rq_scheduler
    rq_scheduler.Scheduler(connection=redis.Redis(port=9))
  fails:
    - [rq-scheduler==0.13.1, rq==2.0.0]
    - [rq-scheduler==0.13.1, rq==3.1.0, as_of==2026-12-10]
  passes:
    - [rq-scheduler==0.14.0, rq==2.0.0]
    - [rq-scheduler==0.13.1, rq==1.16.2]
verified: {date: 2027-01-02, digest: "5e4d49feeb5a4288"}
