title: Mocket from 3.13.5 and before 3.14.5 imports Buffer, which typing-extensions before 4.6 lacks
when: {mocket: ">=3.13.5,<3.14.5", typing-extensions: "<4.6"}
breaks: import
symptom: "ImportError: cannot import name 'Buffer' from 'typing_extensions'"
date: 2025-05-03
references: [https://github.com/mindflayer/python-mocket/issues/328]
reproduce:
  python: "3.10"
  as_of: 2026-08-20
  probe: |
    import mocket
  fails:
    - [mocket==3.14.1, typing-extensions==4.5.0]
    - [mocket==3.13.5, typing-extensions==4.5.0]
    - [mocket==3.14.4, typing-extensions==4.5.0]
  passes:
    - [mocket==3.13.2, typing-extensions==4.5.0]
    - [mocket==3.14.5]
    - [mocket==3.14.4, typing-extensions==4.6.0]
verified: {date: 2027-01-02, digest: "e4933395659cc08b"}
