title: fairseq 0.10 imports names that omegaconf has only from 2.0
when: {fairseq: ">=0.10", omegaconf: "<2"}
breaks: import
symptom: "ImportError: cannot import name 'II' from 'omegaconf'"
date: 2020-11-12
references: [https://github.com/keonlee9420/Parallel-Tacotron2/issues/8]
fixes: [["omegaconf>=2.1", "hydra-core>=1.1"]]
reproduce:
  python: "3.7"
  as_of: 2022-06-01
  with: [torch==1.5.0, setuptools]
  probe: import fairseq
  fails: [[fairseq==0.10.2, omegaconf==1.4.1, hydra-core==0.11.3]]
  passes: [[fairseq==0.10.2, omegaconf==2.1.2, hydra-core==1.1.2], [fairseq==0.9.0, omegaconf==1.4.1]]
verified: {date: 2027-01-02, digest: "e2dd578a65991bf2"}
