title: SQLModel before 0.0.32 silently drops column options given in Annotated on pydantic 2.12
when: {sqlmodel: "<0.0.32", pydantic: ">=2.12"}
breaks: feature
uses: ["sqlmodel.Field typing.Annotated", "sqlmodel.Field typing_extensions.Annotated"]
effect: wrong-result
symptom: "AssertionError: the unique constraint was dropped"
date: 2025-10-07
references: [https://github.com/langflow-ai/langflow/pull/11566]
reproduce:
  python: "3.12"
  as_of: 2025-12-30
  probe: |
    from typing import Annotated
    from sqlmodel import Field, SQLModel
    class User(SQLModel, table=True):
        id: int = Field(primary_key=True)
        name: Annotated[str, Field(unique=True)]
    assert User.__table__.c.name.unique, "the unique constraint was dropped"
  fails: [[sqlmodel==0.0.31, pydantic==2.12.0]]
  passes: [[sqlmodel==0.0.32, pydantic==2.12.0, as_of==2026-02-03], [sqlmodel==0.0.31, pydantic==2.11.10]]
verified: {date: 2027-01-02, digest: "3fd070a70c26b400"}
