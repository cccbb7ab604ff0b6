title: pydantic before 1.10.25 cannot see the annotations of a model on Python 3.14
when: {pydantic: "<1.10.25", python: ">=3.14"}
breaks: main
uses: [pydantic, fastapi]
effect: wrong-result
symptom: "AssertionError: the model has no fields"
date: 2025-10-07
references:
  - https://docs.python.org/3/whatsnew/3.14.html
  - https://pydantic.dev/docs/validation/latest/get-started/changelog/
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: |
    from pydantic import BaseModel
    class User(BaseModel):
        id: int
    assert "id" in User.__fields__, "the model has no fields"
  fails: [[pydantic==1.10.24]]
  passes: [[pydantic==1.10.25, as_of==2025-12-20], [pydantic==1.10.24, python==3.13]]
verified: {date: 2027-01-02, digest: "1bf99c2181aac2fa"}
