title: Tortoise ORM 0.25.2 imports anyio without depending on it
when: {tortoise-orm: "==0.25.2", anyio: "absent"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'anyio'"
date: 2025-12-16
references: [https://github.com/tortoise/tortoise-orm/pull/2047]
reproduce:
  python: "3.12"
  as_of: 2025-12-19
  with: [typing-extensions]
  probe: |
    import tortoise
  fails:
    - [tortoise-orm==0.25.2]
  passes:
    - [tortoise-orm==0.25.1]
    - [tortoise-orm==0.25.3]
    - [tortoise-orm==0.25.2, anyio==4.12.0]
verified: {date: 2027-01-02, digest: "84683e5b5300fa38"}
