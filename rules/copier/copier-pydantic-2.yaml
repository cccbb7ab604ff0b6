title: copier before 8.1 imports pydantic.errors._PathValueError, which pydantic 2 removed
when: {copier: "<8.1", pydantic: ">=2"}
breaks: import
symptom: "ImportError: cannot import name '_PathValueError' from 'pydantic.errors'"
date: 2023-06-30
references: [https://github.com/copier-org/copier/blob/master/CHANGELOG.md]
reproduce:
  python: "3.10"
  as_of: 2023-07-02
  with: [pyyaml-include<2]
  probe: import copier
  fails: [[copier==8.0.0, pydantic==2.0]]
  passes: [[copier==8.1.0, as_of==2023-07-12], [copier==8.0.0, pydantic==1.10.27, as_of==2026-10-31]]
verified: {date: 2027-01-02, digest: "e27fe7e7ab5e0cd7"}
