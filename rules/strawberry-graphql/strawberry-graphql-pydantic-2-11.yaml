title: Strawberry's pydantic support before 0.262.4 imports is_new_type, which pydantic 2.11 removed
when: {strawberry-graphql: "<0.262.4", pydantic: ">=2.11"}
breaks: feature
uses: [strawberry.experimental.pydantic]
symptom: "ImportError: cannot import name 'is_new_type' from 'pydantic._internal._typing_extra'"
date: 2025-03-27
references: [https://github.com/strawberry-graphql/strawberry/blob/main/CHANGELOG.md]
reproduce:
  python: "3.11"
  as_of: 2025-03-29
  probe: import strawberry.experimental.pydantic
  fails: [[strawberry-graphql==0.258.0, pydantic==2.11.0], [strawberry-graphql==0.262.3, pydantic==2.11.0]]
  passes: [[strawberry-graphql==0.262.4, pydantic==2.11.0], [strawberry-graphql==0.258.0, pydantic==2.10.6]]
verified: {date: 2027-01-02, digest: "dbcce60ccd1d4594"}
