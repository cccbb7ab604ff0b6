title: SetFit 1.0 imports DatasetFilter, which huggingface_hub 0.24 removed
when: {setfit: ">=1,<1.1", huggingface-hub: ">=0.24"}
breaks: import
symptom: "cannot import name 'DatasetFilter' from 'huggingface_hub'"
date: 2024-07-18
references: [https://github.com/huggingface/setfit/issues/544]
reproduce:
  python: "3.10"
  as_of: 2024-07-20
  with: [torch==2.0.1, numpy==1.26.4]
  probe: import setfit
  fails: [[setfit==1.0.3, huggingface-hub==0.24.0, transformers==4.39.0, sentence-transformers==2.7.0]]
  passes:
    - [setfit==1.0.3, huggingface-hub==0.23.5, transformers==4.39.0, sentence-transformers==2.7.0]
    - [setfit==0.7.0, huggingface-hub==0.24.0, transformers==4.39.0, sentence-transformers==2.7.0]
    - [setfit==1.1.0, huggingface-hub==0.24.0, as_of==2024-09-20]
verified: {date: 2027-01-02, digest: "5871bdab08640d1e"}
