title: Quart before 0.19.9 lacks the PROVIDE_AUTOMATIC_OPTIONS setting that Flask 3.1 reads
when: {quart: "<0.19.9", flask: ">=3.1"}
breaks: main
uses: [quart.Quart]
symptom: "KeyError: 'PROVIDE_AUTOMATIC_OPTIONS'"
date: 2024-11-13
references: [https://flask.palletsprojects.com/page/changes/, https://quart.palletsprojects.com/page/changes/]
reproduce:
  python: "3.11"
  as_of: 2024-11-15
  probe: |
    import quart
    quart.Quart("demo")
  fails: [[quart==0.19.8, flask==3.1.0]]
  passes: [[quart==0.19.9, flask==3.1.0], [quart==0.19.8, flask==3.0.3]]
verified: {date: 2027-01-02, digest: "0de6402e0f7816ba"}
