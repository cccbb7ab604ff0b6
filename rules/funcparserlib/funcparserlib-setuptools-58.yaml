title: funcparserlib before 1.0 builds with use_2to3, which setuptools 58 refuses
when: {funcparserlib: "<1"}
build_constraints: ["setuptools<58"]
breaks: install
symptom: "error in funcparserlib setup command: use_2to3 is invalid."
date: 2021-09-06
references: [https://github.com/vlasovskikh/funcparserlib/issues/69]
reproduce:
  python: "3.9"
  as_of: 2022-06-01
  probe: import funcparserlib
  fails: [[funcparserlib==0.3.6]]
  passes: [[funcparserlib==1.0.0], [funcparserlib==0.3.6, build setuptools<58]]
verified: {date: 2027-01-02, digest: "4abb4af85fdfcf27"}
