title: tracerite 1.1.2, which Sanic imports, has an except clause that only Python 3.14 can read
when: {tracerite: "==1.1.2", python: "<3.14"}
breaks: import
symptom: "SyntaxError: multiple exception types must be parenthesized"
date: 2025-06-18
references: [https://github.com/sanic-org/tracerite/issues/20]
reproduce:
  python: "3.13"
  as_of: 2025-07-01
  with: [setuptools]
  probe: |
    import tracerite
  fails:
    - [tracerite==1.1.2]
  passes:
    - [tracerite==1.1.1]
    - [tracerite==1.1.3]
    - [tracerite==1.1.2, python==3.14]
verified: {date: 2027-01-02, digest: "1147f1a5f2cfd490"}
