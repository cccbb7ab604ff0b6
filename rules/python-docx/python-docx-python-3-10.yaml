title: python-docx before 0.8.11 imports Sequence from collections, where Python 3.10 no longer has it
when: {python-docx: "<0.8.11", python: ">=3.10"}
breaks: import
symptom: "ImportError: cannot import name 'Sequence' from 'collections'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: import docx
  fails: [[python-docx==0.8.7], [python-docx==0.8.10]]
  passes: [[python-docx==0.8.11], [python-docx==0.8.7, python==3.9]]
verified: {date: 2027-01-02, digest: "d12c7ae13c95203a"}
