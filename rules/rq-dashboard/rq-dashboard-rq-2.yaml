title: rq-dashboard before 0.8.1.2 imports the connection stack, which RQ 2 removed
when: {rq-dashboard: "<0.8.1.2", rq: ">=2"}
breaks: import
symptom: "ImportError: cannot import name 'pop_connection' from 'rq'"
date: 2024-10-28
references: [https://github.com/Parallels/rq-dashboard/pull/495]
reproduce:
  python: "3.11"
  as_of: 2024-10-29
  probe: |
    import rq_dashboard
  fails:
    - [rq-dashboard==0.6.6, rq==2.0.0]
    - [rq-dashboard==0.8.0.2, rq==2.0.0]
    - [rq-dashboard==0.7.0.2, rq==2.0.0]
    - [rq-dashboard==0.7.0.2, rq==3.1.0, as_of==2026-12-10]
  passes:
    - [rq-dashboard==0.8.1.2, rq==2.0.0]
    - [rq-dashboard==0.7.0.2, rq==1.16.2]
verified: {date: 2027-01-02, digest: "dee554d2b840b682"}
