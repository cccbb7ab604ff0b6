title: generic_relationship of SQLAlchemy-Utils before 0.41.2 misses an argument that SQLAlchemy 2.0.22 added
when: {sqlalchemy-utils: "<0.41.2", sqlalchemy: ">=2.0.22"}
breaks: feature
uses: [sqlalchemy_utils.generic_relationship, sqlalchemy_utils.generic]
symptom: "TypeError: ...__init__() missing 1 required positional argument: 'dispatch'"
date: 2023-10-12
references: [https://github.com/kvesteri/sqlalchemy-utils/issues/719]
reproduce:
  python: "3.11"
  as_of: 2023-10-14
  probe: |
    from sqlalchemy import Column, Integer, String, orm
    from sqlalchemy_utils import generic_relationship
    class Note(orm.declarative_base()):
        __tablename__ = "note"
        id, kind = Column(Integer, primary_key=True), Column(String)
        owner = generic_relationship(kind, id)
    Note()
  fails: [[sqlalchemy-utils==0.41.1, sqlalchemy==2.0.22]]
  passes:
    - [sqlalchemy-utils==0.41.2, sqlalchemy==2.0.22, as_of==2024-03-26]
    - [sqlalchemy-utils==0.41.1, sqlalchemy==2.0.21]
verified: {date: 2027-01-02, digest: "6b98a4b08276cf0d"}
