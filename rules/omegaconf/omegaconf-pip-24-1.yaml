title: OmegaConf 2.0.1 to 2.1.0, which fairseq needs, declares PyYAML>=5.1.*, which uv and pip 24.1 refuse
when: {omegaconf: ">=2.0.1,<2.1.1"}
installer: {pip: ">=24.1"}
breaks: install
symptom: "has invalid metadata: .* suffix can only be used with"
date: 2024-06-20
references: [https://github.com/pypa/pip/issues/12793]
reproduce:
  python: "3.10"
  as_of: 2024-07-01
  probe: import omegaconf
  fails: [[omegaconf==2.0.6, installer pip==24.1], [omegaconf==2.0.1, installer pip==24.1]]
  passes: [[omegaconf==2.1.1], [omegaconf==2.0.0, installer pip==24.1], [omegaconf==2.0.6, installer pip==24.0]]
verified: {date: 2027-01-02, digest: "4be9c15e4ad52aa5"}
