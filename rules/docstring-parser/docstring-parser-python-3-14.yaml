title: docstring-parser 0.15 uses ast.NameConstant, which Python 3.14 removed
when: {docstring-parser: "==0.15", python: ">=3.14"}
breaks: import
symptom: "AttributeError: module 'ast' has no attribute 'NameConstant'"
date: 2025-10-07
references: [https://docs.python.org/3/whatsnew/3.14.html]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: import docstring_parser
  fails: [[docstring-parser==0.15]]
  passes: [[docstring-parser==0.16], [docstring-parser==0.14.1], [docstring-parser==0.15, python==3.13]]
verified: {date: 2027-01-02, digest: "05135bd0fed2d7e6"}
