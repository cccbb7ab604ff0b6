title: m2r2 before 0.3.3.post2 imports docutils.core.ErrorString, which docutils 0.19 removed
when: {m2r2: "<0.3.3.post2", docutils: ">=0.19"}
breaks: main
uses: [m2r2, "~m2r2"]
symptom: "ImportError: cannot import name 'ErrorString' from 'docutils.core'"
date: 2022-07-05
references: [https://github.com/CrossNox/m2r2/issues/52]
reproduce:
  python: "3.10"
  as_of: 2022-07-07
  with: [setuptools<80, mistune<2]
  probe: import m2r2
  fails: [[m2r2==0.3.2, docutils==0.19]]
  passes: [[m2r2==0.3.3.post2, docutils==0.19, as_of==2023-02-01], [m2r2==0.3.2, docutils==0.18.1]]
verified: {date: 2027-01-02, digest: "3a28d88650042e1b"}
