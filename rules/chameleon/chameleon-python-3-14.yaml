title: Chameleon before 4.6 uses ast.Str, which Python 3.14 removed
when: {chameleon: "<4.6", python: ">=3.14"}
breaks: main
uses: [chameleon, "~pyramid_chameleon"]
symptom: "module 'ast' has no attribute"
date: 2025-10-07
references: [https://github.com/malthe/chameleon/issues/430]
reproduce:
  python: "3.14"
  as_of: 2025-10-10
  probe: |
    import chameleon
    chameleon.PageTemplate("<p>${name}</p>")(name="a")
  fails:
    - [chameleon==4.4.2]
    - [chameleon==4.5.4]
  passes:
    - [chameleon==4.6.0]
    - [chameleon==4.5.4, python==3.13]
verified: {date: 2027-01-02, digest: "47a16c60d92bc042"}
