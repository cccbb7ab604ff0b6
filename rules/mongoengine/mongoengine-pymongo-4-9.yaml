title: MongoEngine before 0.29.1 imports _check_name, which PyMongo 4.9 moved
when: {mongoengine: "<0.29.1", pymongo: ">=4.9"}
breaks: import
symptom: "ImportError: cannot import name '_check_name' from 'pymongo.database'"
date: 2024-09-18
references: [https://github.com/MongoEngine/mongoengine/issues/2847]
reproduce:
  python: "3.9"
  as_of: 2024-09-21
  probe: |
    import mongoengine
  fails:
    - [mongoengine==0.24.1, pymongo==4.9]
    - [mongoengine==0.29.0, pymongo==4.9]
    - [mongoengine==0.29.0, pymongo==4.18.3, as_of==2026-10-08]
  passes:
    - [mongoengine==0.29.1, pymongo==4.9]
    - [mongoengine==0.29.0, pymongo==4.8.0]
verified: {date: 2027-01-02, digest: "661a6a520eb03a45"}
