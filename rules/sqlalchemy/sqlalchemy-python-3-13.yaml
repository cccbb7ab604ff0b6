title: SQLAlchemy from 2.0 and before 2.0.31 rejects the class attributes that Python 3.13 adds
when: {sqlalchemy: ">=2,<2.0.31", python: ">=3.13"}
breaks: import
symptom:
  - "directly inherits TypingOnly but has additional attributes"
  - "TypeError: Can't replace canonical symbol for '__firstlineno__'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html, https://docs.sqlalchemy.org/latest/changelog/index.html]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import sqlalchemy
  fails: [[sqlalchemy==2.0.30], [sqlalchemy==2.0.0]]
  passes: [[sqlalchemy==2.0.31], [sqlalchemy==1.4.54], [sqlalchemy==2.0.30, python==3.12]]
verified: {date: 2027-01-02, digest: "a9761f49f5db5bc6"}
