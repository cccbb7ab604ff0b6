title: twine from 4.0.1 and before 5.0 reads a metadata key whose absence is an error from importlib-metadata 8
when: {twine: ">=4.0.1,<5", importlib-metadata: ">=8"}
breaks: import
symptom: "KeyError: 'license'"
date: 2024-06-25
references: [https://github.com/pypa/twine/pull/968]
reproduce:
  python: "3.11"
  as_of: 2024-06-27
  probe: import twine
  fails: [[twine==4.0.2, importlib-metadata==8.0.0], [twine==4.0.1, importlib-metadata==8.0.0]]
  passes:
    - [twine==5.0.0, importlib-metadata==8.0.0]
    - [twine==4.0.0, importlib-metadata==8.0.0]
    - [twine==4.0.2, importlib-metadata==7.2.1]
verified: {date: 2027-01-02, digest: "b9c9ae94750d4b68"}
