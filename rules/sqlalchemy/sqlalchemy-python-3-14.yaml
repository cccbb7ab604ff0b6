title: SQLAlchemy before 2.0.41 cannot read Mapped[Optional[...]] with the new Union of Python 3.14
when: {sqlalchemy: "<2.0.41", python: ">=3.14"}
breaks: feature
uses: [sqlalchemy.orm.Mapped]
symptom: "TypeError: descriptor '__getitem__' requires a 'typing.Union' object but received a 'tuple'"
date: 2025-10-07
references: [https://docs.python.org/3/whatsnew/3.14.html, https://docs.sqlalchemy.org/latest/changelog/index.html]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: |
    from typing import Optional
    from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column
    class Base(DeclarativeBase): ...
    class User(Base):
        __tablename__ = "user"
        id: Mapped[int] = mapped_column(primary_key=True)
        name: Mapped[Optional[str]]
  fails: [[sqlalchemy==2.0.36], [sqlalchemy==2.0.40]]
  passes: [[sqlalchemy==2.0.41], [sqlalchemy==2.0.36, python==3.13]]
verified: {date: 2027-01-02, digest: "a975cb57535b04c2"}
