title: python-jose before 3.1 imports Mapping from collections, where Python 3.10 no longer has it
when: {python-jose: "<3.1", python: ">=3.10"}
breaks: main
uses: [jose]
symptom: "ImportError: cannot import name 'Mapping' from 'collections'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: import jose.jwt
  fails: [[python-jose==3.0.1]]
  passes: [[python-jose==3.1.0], [python-jose==3.0.1, python==3.9]]
verified: {date: 2027-01-02, digest: "f31a52f5fea03939"}
