title: The test client of Flask before 2.0.3 passes as_tuple, which Werkzeug 2.1 removed
when: {flask: "<2.0.3", werkzeug: ">=2.1"}
breaks: feature
uses: [.test_client]
symptom: "TypeError: ...__init__() got an unexpected keyword argument 'as_tuple'"
date: 2022-03-28
references: [https://github.com/webcompat/webcompat.com/pull/3689]
reproduce:
  python: "3.9"
  as_of: 2022-03-30
  probe: |
    from flask import Flask
    Flask("demo").test_client().get("/")
  fails: [[flask==2.0.2, werkzeug==2.1.0]]
  passes: [[flask==2.0.3, werkzeug==2.1.0], [flask==2.0.2, werkzeug==2.0.3]]
verified: {date: 2027-01-02, digest: "142b78888ece610a"}
