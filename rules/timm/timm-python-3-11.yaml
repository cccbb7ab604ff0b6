title: timm 0.6.11 and 0.6.12 have dataclass defaults that Python 3.11 refuses
when: {timm: ">=0.6.11,<0.6.13", python: ">=3.11"}
breaks: import
symptom: "ValueError: mutable default <class 'timm.models.maxxvit.MaxxVitConvCfg'> for field conv_cfg is not allowed"
date: 2022-10-24
references: [https://github.com/huggingface/pytorch-image-models/issues/1530]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [numpy==1.26.4, huggingface-hub==0.36.0]
  probe: import timm
  fails: [[timm==0.6.12, torch==2.9.1, torchvision==0.24.1]]
  passes:
    - [timm==0.6.13, torch==2.9.1, torchvision==0.24.1]
    - [timm==0.6.7, torch==2.9.1, torchvision==0.24.1]
    - [timm==0.6.12, torch==2.0.1, torchvision==0.15.2, python==3.10]
verified: {date: 2027-01-02, digest: "dfec8f477a34f799"}
