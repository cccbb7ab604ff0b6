title: The distribution bson overwrites the package bson that PyMongo ships
exclusive: [pymongo, bson]
breaks: import
symptom: "ImportError: cannot import name '...' from 'bson'"
date: 2020-05-26
references: [https://github.com/scimma/hop-client/issues/248]
reproduce:
  python: "3.12"
  as_of: 2025-09-27
  probe: import pymongo
  fails: [[pymongo==4.15.1, bson==0.5.10]]
  passes: [[pymongo==4.15.1]]
verified: {date: 2027-01-02, digest: "f055da3fa0a3e868"}
