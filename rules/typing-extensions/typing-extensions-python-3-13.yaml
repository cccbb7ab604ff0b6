title: typing-extensions before 4.12 sets __default__ on type variables, which Python 3.13 made read-only
when: {typing-extensions: "<4.12", python: ">=3.13"}
breaks: feature
uses: [typing_extensions.TypeVar, typing_extensions.ParamSpec]
symptom: "AttributeError: attribute '__default__' of 'typing.ParamSpec' objects is not writable"
date: 2024-10-07
references:
  - https://docs.python.org/3/whatsnew/3.13.html
  - https://github.com/python/typing_extensions/blob/main/CHANGELOG.md
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: |
    from typing_extensions import ParamSpec, TypeVar
    ParamSpec("P"), TypeVar("T")
  fails: [[typing-extensions==4.11.0]]
  passes: [[typing-extensions==4.12.0], [typing-extensions==4.11.0, python==3.12]]
verified: {date: 2027-01-02, digest: "ffbe29bd7588e693"}
