title: mashumaro before 3.17 does not recognise Optional and Union on Python 3.14
when: {mashumaro: "<3.17", python: ">=3.14"}
breaks: main
uses: [mashumaro, dbt]
symptom: "mashumaro.exceptions.UnserializableField: Field \"...\" of type Optional[str] in ... is not serializable"
date: 2025-10-07
references: [https://github.com/Fatal1ty/mashumaro/pull/285]
reproduce:
  python: "3.14"
  as_of: 2025-10-20
  probe: |
    import dataclasses, typing, mashumaro
    @dataclasses.dataclass
    class User(mashumaro.DataClassDictMixin):
        name: typing.Optional[str] = None
    User.from_dict({})
  fails:
    - [mashumaro==3.9]
    - [mashumaro==3.16]
  passes:
    - [mashumaro==3.17]
    - [mashumaro==3.14, python==3.13]
verified: {date: 2027-01-02, digest: "c80a2f0cfa5433b5"}
