title: Hydra before 1.3 has dataclass defaults that Python 3.11 refuses
when: {hydra-core: "<1.3", python: ">=3.11"}
breaks: import
symptom: "ValueError: mutable default <class 'hydra.conf.JobConf.JobConfig.OverrideDirname'> for field override_dirname"
date: 2022-10-24
references: [https://github.com/NVIDIA-NeMo/Speech/issues/7166]
reproduce:
  python: "3.11"
  as_of: 2023-01-01
  probe: import hydra
  fails: [[hydra-core==1.2.0]]
  passes: [[hydra-core==1.3.0], [hydra-core==1.2.0, python==3.10]]
verified: {date: 2027-01-02, digest: "98331ea8fb5f82cc"}
