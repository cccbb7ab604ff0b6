title: typeguard from 3.0 and before 4.1.3 imports Str from ast, where Python 3.14 no longer has it
when: {typeguard: ">=3,<4.1.3", python: ">=3.14"}
breaks: import
symptom: "ImportError: cannot import name 'Str' from 'ast'"
date: 2025-10-07
references: [https://docs.python.org/3/whatsnew/3.14.html]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: import typeguard
  fails: [[typeguard==4.1.1], [typeguard==4.1.2], [typeguard==3.0.0]]
  passes: [[typeguard==4.1.3], [typeguard==2.13.3], [typeguard==4.1.1, python==3.13]]
verified: {date: 2027-01-02, digest: "ad97e37959a68fb5"}
