title: Altair 5 takes TypedDict extensions for granted on Python 3.14, which lacks them
when: {altair: ">=5.4,<6", python: ">=3.14"}
breaks: import
symptom:
  - "TypeError: _TypedDictMeta.__new__() got an unexpected keyword argument 'closed'"
  - "ModuleNotFoundError: No module named 'typing_extensions'"
date: 2025-10-07
references: [https://github.com/vega/altair/issues/3874]
reproduce:
  python: "3.13"
  as_of: 2025-10-21
  probe: import altair
  fails: [[altair==5.5.0, python==3.14], [altair==5.4.0, python==3.14]]
  passes:
    - [altair==5.5.0, python==3.13]
    - [altair==6.0.0, python==3.14, as_of==2025-11-15]
    - [altair==5.3.0, python==3.14]
verified: {date: 2027-01-02, digest: "e2fb318d8e4ee263"}
