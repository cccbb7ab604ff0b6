title: Flask before 2.3.3 calls pkgutil.get_loader, which Python 3.14 removed
when: {flask: "<2.3.3", python: ">=3.14"}
breaks: main
uses: [flask.Flask]
symptom: "AttributeError: module 'pkgutil' has no attribute 'get_loader'"
date: 2025-10-07
references: [https://docs.python.org/3/whatsnew/3.14.html, https://flask.palletsprojects.com/page/changes/]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: |
    from flask import Flask
    Flask("demo")
  fails: [[flask==2.3.2]]
  passes: [[flask==2.3.3], [flask==2.3.2, python==3.13]]
verified: {date: 2027-01-02, digest: "27e1ae3e421148ee"}
