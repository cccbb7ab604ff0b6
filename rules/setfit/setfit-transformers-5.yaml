title: SetFit before 1.2 imports default_logdir, which transformers 5 moved
when: {setfit: "<1.2", transformers: ">=5"}
breaks: import
symptom: "cannot import name 'default_logdir' from 'transformers.training_args'"
date: 2026-01-26
references: [https://github.com/huggingface/setfit/issues/629]
reproduce:
  python: "3.11"
  as_of: 2026-01-28
  with: [torch==2.9.1]
  probe: import setfit
  fails: [[setfit==1.1.3, transformers==5.0.0]]
  passes: [[setfit==1.2.0, transformers==5.0.0, as_of==2026-09-06], [setfit==1.1.3, transformers==4.57.6]]
verified: {date: 2027-01-02, digest: "0278e7c6ba5d7d3f"}
