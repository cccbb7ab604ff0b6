title: Altair 5.4 passes closed=True to the standard TypedDict on Python 3.13
when: {altair: ">=5.4,<5.5", python: ">=3.13"}
breaks: import
symptom:
  - "TypeError: _TypedDictMeta.__new__() got an unexpected keyword argument 'closed'"
  - "ModuleNotFoundError: No module named 'typing_extensions'"
date: 2024-10-07
references: [https://github.com/vega/altair/issues/3620]
reproduce:
  python: "3.12"
  as_of: 2024-10-21
  probe: import altair
  fails: [[altair==5.4.1, python==3.13], [altair==5.4.0, python==3.13]]
  passes:
    - [altair==5.4.1, python==3.12]
    - [altair==5.5.0, python==3.13, as_of==2024-11-26]
    - [altair==5.3.0, python==3.13]
verified: {date: 2027-01-02, digest: "3cd2cadc28b4640a"}
