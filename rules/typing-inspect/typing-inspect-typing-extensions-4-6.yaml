title: Before Python 3.10, typing-inspect before 0.9 misses typing.Literal beside typing-extensions 4.6
when: {typing-inspect: "<0.9", typing-extensions: ">=4.6", python: "<3.10"}
breaks: feature
uses: [typing_inspect.is_literal_type]
effect: wrong-result
symptom: "AssertionError: a Literal annotation was not recognised"
date: 2023-05-23
references: [https://github.com/ilevkivskyi/typing_inspect/issues/100]
reproduce:
  python: "3.9"
  as_of: 2023-05-25
  probe: |
    from typing import Literal
    from typing_inspect import is_literal_type
    assert is_literal_type(Literal["a"]), "a Literal annotation was not recognised"
  fails: [[typing-inspect==0.8.0, typing-extensions==4.6.0]]
  passes:
    - [typing-inspect==0.9.0, typing-extensions==4.6.0]
    - [typing-inspect==0.8.0, typing-extensions==4.5.0]
    - [typing-inspect==0.8.0, typing-extensions==4.6.0, python==3.10]
verified: {date: 2027-01-02, digest: "2ba7ed4a763ece57"}
