title: bulk_write of mongomock does not take the sort argument that PyMongo 4.11 passes
when: {mongomock: "*", pymongo: ">=4.11"}
breaks: feature
uses: ["mongomock .bulk_write", pymongo.UpdateOne, pymongo.ReplaceOne]
symptom: "TypeError: ...add_update() got an unexpected keyword argument 'sort'"
date: 2025-01-28
references: [https://pymongo.readthedocs.io/en/stable/changelog.html]
reproduce:
  python: "3.12"
  as_of: 2025-01-30
  probe: |
    import mongomock, pymongo
    mongomock.MongoClient().shop.items.bulk_write([pymongo.UpdateOne({}, {"$set": {"n": 1}})])
  fails: [[mongomock==4.3.0, pymongo==4.11]]
  passes: [[mongomock==4.3.0, pymongo==4.10.1]]
verified: {date: 2027-01-02, digest: "fef493c2cab5d1c2"}
