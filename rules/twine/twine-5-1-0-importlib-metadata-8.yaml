title: twine 5.1.0 reads a metadata key that it lacks, which is an error from importlib-metadata 8
when: {twine: "==5.1.0", importlib-metadata: ">=8"}
breaks: import
symptom: "KeyError: 'home-page'"
date: 2024-06-25
references: [https://github.com/pypa/twine/pull/1115]
reproduce:
  python: "3.11"
  as_of: 2024-06-27
  probe: import twine
  fails: [[twine==5.1.0, importlib-metadata==8.0.0]]
  passes:
    - [twine==5.1.1, importlib-metadata==8.0.0]
    - [twine==5.0.0, importlib-metadata==8.0.0]
    - [twine==5.1.0, importlib-metadata==7.2.1]
verified: {date: 2027-01-02, digest: "ffeb9b3e5e3cb0de"}
