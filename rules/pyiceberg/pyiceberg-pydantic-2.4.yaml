title: pydantic 2.4 loses a reference while it builds PyIceberg's recursive schema models
when: {pyiceberg: "<0.5.1", pydantic: ">=2.4,<2.4.2"}
breaks: main
uses: ["pyiceberg"]
symptom: "KeyError: 'pyiceberg.types."
date: 2023-09-25
references: [https://github.com/apache/iceberg/issues/8708]
reproduce:
  python: "3.11"
  as_of: 2023-09-28
  probe: import pyiceberg.catalog
  fails: [[pyiceberg==0.5.0, pydantic==2.4.0], [pyiceberg==0.5.0, pydantic==2.4.1]]
  passes:
    - [pyiceberg==0.5.1, as_of==2023-10-30]
    - [pyiceberg==0.5.0, pydantic==2.3.0]
    - [pyiceberg==0.5.0, pydantic==2.4.2]
verified: {date: 2027-01-02, digest: "0b1adde5989c3837"}
