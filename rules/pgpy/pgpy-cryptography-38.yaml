title: pgpy before 0.6 uses cryptography.utils.register_interface, which cryptography 38 removed
when: {pgpy: "<0.6", cryptography: ">=38"}
breaks: import
symptom: "AttributeError: module 'cryptography.utils' has no attribute 'register_interface'"
date: 2022-09-07
references: [https://github.com/SecurityInnovation/PGPy/commit/d84597eb8417]
reproduce:
  python: "3.10"
  as_of: 2022-09-09
  probe: import pgpy
  fails: [[pgpy==0.5.4, cryptography==38.0.0]]
  passes: [[pgpy==0.6.0, cryptography==38.0.0, as_of==2022-11-26], [pgpy==0.5.4, cryptography==37.0.4]]
verified: {date: 2027-01-02, digest: "e16f28f1101220a8"}
