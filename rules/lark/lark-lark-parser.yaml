title: The distributions lark and lark-parser both install lark, and one hides or overwrites the other
exclusive: [lark, lark-parser]
breaks: main
uses: [lark]
symptom: "ImportError: cannot import name '...' from 'lark"
date: 2021-11-15
references: [https://github.com/CATIA-Systems/FMPy/issues/463]
reproduce:
  python: "3.11"
  as_of: 2024-01-15
  probe: from lark import Lark, ParseTree
  fails: [[lark==1.1.9, lark-parser==0.12.0]]
  passes: [[lark==1.1.9]]
verified: {date: 2027-01-02, digest: "e0f50b9ff7e8cef4"}
