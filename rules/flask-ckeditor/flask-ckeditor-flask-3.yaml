title: flask-ckeditor before 0.5 imports flask.Markup, which Flask 3 removed
when: {flask-ckeditor: "<0.5", flask: ">=3"}
breaks: import
symptom: "ImportError: cannot import name 'Markup' from 'flask'"
date: 2023-09-30
references: [https://github.com/helloflask/flask-ckeditor/issues/67]
reproduce:
  python: "3.11"
  as_of: 2023-10-02
  with: [wtforms]
  probe: import flask_ckeditor
  fails: [[flask-ckeditor==0.4.6, flask==3.0.0]]
  passes: [[flask-ckeditor==0.5.0, flask==3.0.0, as_of==2023-10-14], [flask-ckeditor==0.4.6, flask==2.3.3]]
verified: {date: 2027-01-02, digest: "45f1bb6d4a69e8aa"}
