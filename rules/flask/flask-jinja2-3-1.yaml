title: Flask before 1.1.3 imports escape from Jinja2, which Jinja2 3.1 removed
when: {flask: "<1.1.3", jinja2: ">=3.1"}
breaks: import
symptom: "ImportError: cannot import name 'escape' from 'jinja2'"
date: 2022-03-24
references: [https://jinja.palletsprojects.com/changes/, https://flask.palletsprojects.com/page/changes/]
reproduce:
  python: "3.9"
  as_of: 2022-03-26
  with: [itsdangerous<2.1, markupsafe<2.1]
  probe: import flask
  fails: [[flask==1.1.2, jinja2==3.1.0]]
  passes: [[flask==1.1.3], [flask==1.1.2, jinja2==3.0.3]]
verified: {date: 2027-01-02, digest: "ca9f5b067a188a42"}
