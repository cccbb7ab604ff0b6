title: m2r2 before 0.3.2 subclasses grammar classes that mistune 2 removed
when: {m2r2: "<0.3.2", mistune: ">=2"}
breaks: import
symptom: "AttributeError: module 'mistune' has no attribute 'BlockGrammar'"
date: 2021-12-05
references: [https://github.com/CrossNox/m2r2/issues/42]
reproduce:
  python: "3.10"
  as_of: 2021-12-07
  with: [setuptools]
  probe: import m2r2
  fails: [[m2r2==0.3.1, mistune==2.0.0]]
  passes: [[m2r2==0.3.2, as_of==2021-12-12], [m2r2==0.3.1, mistune==0.8.4]]
verified: {date: 2027-01-02, digest: "9eb692f6a9064fa1"}
