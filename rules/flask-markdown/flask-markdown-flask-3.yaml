title: flask-markdown imports flask.Markup, which Flask 3 removed
when: {flask-markdown: "*", flask: ">=3"}
breaks: import
symptom: "ImportError: cannot import name 'Markup' from 'flask'"
date: 2023-09-30
references: [https://github.com/pallets/flask/pull/5223]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  probe: import flaskext.markdown
  fails: [[flask-markdown==0.3, flask==3.0.0]]
  passes: [[flask-markdown==0.3, flask==2.3.3]]
verified: {date: 2027-01-02, digest: "d057e9f0bb45d809"}
