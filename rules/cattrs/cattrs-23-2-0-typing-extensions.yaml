title: cattrs 23.2.0 imports typing_extensions, but does not require it on Python 3.11 and later
when: {cattrs: "==23.2.0", typing-extensions: "absent", python: ">=3.11"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'typing_extensions'"
date: 2023-11-17
references: [https://github.com/python-attrs/cattrs/pull/451]
reproduce:
  python: "3.11"
  as_of: 2023-11-19
  probe: |
    import cattrs
  fails:
    - [cattrs==23.2.0]
  passes:
    - [cattrs==23.2.1]
    - [cattrs==23.1.2]
    - [cattrs==23.2.0, typing-extensions==4.8.0]
    - [cattrs==23.2.0, python==3.10]
verified: {date: 2027-01-02, digest: "3b2c522d40af9c76"}
