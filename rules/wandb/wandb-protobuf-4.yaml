title: wandb before 0.12.17 ships generated code that protobuf 4 refuses
when: {wandb: "<0.12.17", protobuf: ">=4"}
breaks: import
symptom: "TypeError: Descriptors cannot ... created directly"
date: 2022-05-27
references: [https://github.com/protocolbuffers/protobuf/issues/10051]
reproduce:
  python: "3.10"
  as_of: 2022-05-29
  probe: import wandb
  fails: [[wandb==0.12.16, protobuf==4.21.1]]
  passes: [[wandb==0.12.17], [wandb==0.12.16, protobuf==3.20.3, as_of==2022-10-01]]
verified: {date: 2027-01-02, digest: "5b04d915f3b9f9cb"}
