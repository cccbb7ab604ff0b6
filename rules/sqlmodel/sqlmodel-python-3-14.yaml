title: SQLModel before 0.0.27 cannot see the annotations of a model on Python 3.14
when: {sqlmodel: "<0.0.27", python: ">=3.14"}
breaks: main
uses: [sqlmodel.SQLModel]
symptom: "PydanticUserError: Field 'id' requires a type annotation"
date: 2025-10-07
references: [https://docs.python.org/3/whatsnew/3.14.html, https://sqlmodel.tiangolo.com/release-notes/]
reproduce:
  python: "3.14"
  as_of: 2025-10-20
  probe: |
    from sqlmodel import Field, SQLModel
    class User(SQLModel, table=True):
        id: int = Field(primary_key=True)
  fails: [[sqlmodel==0.0.24], [sqlmodel==0.0.26]]
  passes: [[sqlmodel==0.0.27], [sqlmodel==0.0.24, python==3.13]]
verified: {date: 2027-01-02, digest: "e01afda4a05558a2"}
