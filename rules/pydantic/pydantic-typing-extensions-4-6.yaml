title: Before Python 3.10, pydantic before 1.10.8 does not recognise typing.Literal beside typing-extensions 4.6
when: {pydantic: ">=1.8,<1.10.8", typing-extensions: ">=4.6", python: "<3.10"}
breaks: feature
uses: ["pydantic typing.Literal", spacy, thinc, confection]
symptom: "TypeError: ...issubclass() arg 1 must be a class"
date: 2023-05-23
references: [https://github.com/pydantic/pydantic/issues/5821]
reproduce:
  python: "3.9"
  as_of: 2023-05-25
  probe: |
    from typing import Literal
    from pydantic import BaseModel
    class Pet(BaseModel):
        kind: Literal["cat"]
  fails:
    - [pydantic==1.10.7, typing-extensions==4.6.0]
    - [pydantic==1.8, typing-extensions==4.6.0]
  passes:
    - [pydantic==1.10.8, typing-extensions==4.6.0]
    - [pydantic==1.10.7, typing-extensions==4.5.0]
    - [pydantic==1.10.7, typing-extensions==4.6.0, python==3.10]
    - [pydantic==1.7.4, typing-extensions==4.6.0]
verified: {date: 2027-01-02, digest: "cb5161310d194030"}
