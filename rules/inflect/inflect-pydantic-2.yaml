title: inflect 6.0 imports pydantic.typing.Annotated, which pydantic 2 removed
when: {inflect: ">=6,<6.0.5", pydantic: ">=2"}
breaks: import
symptom:
  - "cannot import name 'Annotated' from 'pydantic.typing'"
  - "`pydantic.typing:Annotated` has been removed"
date: 2023-06-30
references: [https://pydantic.dev/docs/validation/latest/get-started/changelog/]
reproduce:
  python: "3.11"
  as_of: 2023-07-02
  probe: import inflect
  fails: [[inflect==6.0.4, pydantic==2.0]]
  passes: [[inflect==5.6.2, pydantic==2.0], [inflect==6.0.5], [inflect==6.0.4, pydantic==1.10.27, as_of==2026-10-31]]
verified: {date: 2027-01-02, digest: "6fdb3b9091dfa1a3"}
