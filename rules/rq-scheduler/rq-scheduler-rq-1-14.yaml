title: rq-scheduler before 0.13.1 imports rq.utils.ColorizingStreamHandler, which rq 1.14 removed
when: {rq-scheduler: "<0.13.1", rq: ">=1.14"}
breaks: main
uses: [rq_scheduler]
symptom: "ImportError: cannot import name 'ColorizingStreamHandler' from 'rq.utils'"
date: 2023-05-01
references: [https://github.com/rq/rq-scheduler/pull/293]
reproduce:
  python: "3.10"
  as_of: 2023-05-03
  probe: import rq_scheduler.utils
  fails: [[rq-scheduler==0.13.0, rq==1.14.0]]
  passes: [[rq-scheduler==0.13.1, rq==1.14.0, as_of==2023-05-05], [rq-scheduler==0.13.0, rq==1.13.0]]
verified: {date: 2027-01-02, digest: "9347cf037fd0b38e"}
