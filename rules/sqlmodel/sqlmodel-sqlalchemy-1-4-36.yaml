title: sqlmodel before 0.0.7 loses the relationships of its models with SQLAlchemy 1.4.36
when: {sqlmodel: "<0.0.7", sqlalchemy: ">=1.4.36"}
breaks: feature
uses: [sqlmodel.Relationship]
symptom: "AttributeError: type object 'Hero' has no attribute 'team'"
date: 2022-04-26
references: [https://github.com/tiangolo/sqlmodel/pull/322]
reproduce:
  python: "3.10"
  as_of: 2022-04-28
  probe: |
    from typing import Optional
    from sqlmodel import Field, Relationship, SQLModel
    class Team(SQLModel, table=True):
        id: int = Field(primary_key=True)
    class Hero(SQLModel, table=True):
        id: int = Field(primary_key=True, foreign_key="team.id")
        team: Optional[Team] = Relationship()
    Hero.team
  fails: [[sqlmodel==0.0.6, sqlalchemy==1.4.36]]
  passes: [[sqlmodel==0.0.7, sqlalchemy==1.4.36, as_of==2022-08-30], [sqlmodel==0.0.6, sqlalchemy==1.4.35]]
verified: {date: 2027-01-02, digest: "4a5f4b890fb6556a"}
