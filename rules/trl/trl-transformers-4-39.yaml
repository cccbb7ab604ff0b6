title: TRL before 0.8 imports top_k_top_p_filtering, which transformers 4.39 removed
when: {trl: "<0.8", transformers: ">=4.39"}
breaks: import
symptom: "cannot import name 'top_k_top_p_filtering' from 'transformers'"
date: 2024-03-21
references: [https://github.com/huggingface/trl/issues/1409]
reproduce:
  python: "3.10"
  as_of: 2024-03-23
  with: [torch==2.0.1, numpy==1.26.4]
  probe: import trl.core
  fails: [[trl==0.7.11, transformers==4.39.0]]
  passes: [[trl==0.8.0, transformers==4.39.0], [trl==0.7.11, transformers==4.38.2]]
verified: {date: 2027-01-02, digest: "3160369216eb2db2"}
