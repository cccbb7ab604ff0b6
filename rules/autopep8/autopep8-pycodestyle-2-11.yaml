title: autopep8 before 2.0.4 calls a check that pycodestyle 2.11 merged away
when: {autopep8: "<2.0.4", pycodestyle: ">=2.11"}
breaks: main
uses: [autopep8]
symptom: "AttributeError: module 'pycodestyle' has no attribute 'missing_whitespace_around_operator'"
date: 2023-07-29
references: [https://github.com/hhatto/autopep8/issues/689]
reproduce:
  python: "3.10"
  as_of: 2023-07-31
  probe: |
    import autopep8
    autopep8.fix_code("if 1==2:\n    x=1\n")
  fails: [[autopep8==2.0.2, pycodestyle==2.11.0]]
  passes: [[autopep8==2.0.4, pycodestyle==2.11.0, as_of==2023-08-28], [autopep8==2.0.2, pycodestyle==2.10.0]]
verified: {date: 2027-01-02, digest: "f56ed7e8c47182af"}
