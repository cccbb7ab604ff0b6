title: boto bundles a copy of six whose importer Python 3.12 no longer calls
when: {boto: "*", python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'boto.vendored.six.moves'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import boto
  fails: [[boto==2.49.0]]
  passes: [[boto==2.49.0, python==3.11]]
verified: {date: 2027-01-02, digest: "4b13fced03cf0a60"}
