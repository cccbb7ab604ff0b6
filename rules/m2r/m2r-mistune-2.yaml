title: m2r before 0.3 subclasses grammar classes that mistune 2 removed
when: {m2r: "<0.3", mistune: ">=2"}
breaks: import
symptom: "AttributeError: module 'mistune' has no attribute 'BlockGrammar'"
date: 2021-12-05
references: [https://github.com/miyakogi/m2r/issues/66]
reproduce:
  python: "3.10"
  as_of: 2021-12-07
  with: [setuptools]
  probe: import m2r
  fails: [[m2r==0.2.1, mistune==2.0.0]]
  passes: [[m2r==0.3.1, mistune==0.8.4, as_of==2022-11-19], [m2r==0.2.1, mistune==0.8.4]]
verified: {date: 2027-01-02, digest: "351b4e13a7c3aff4"}
