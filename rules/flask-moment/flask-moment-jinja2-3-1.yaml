title: flask-moment before 1.0.1 imports jinja2.Markup, which Jinja2 3.1 removed
when: {flask-moment: "<1.0.1", jinja2: ">=3.1"}
breaks: import
symptom: "ImportError: cannot import name 'Markup' from 'jinja2'"
date: 2022-03-24
references:
  - https://github.com/miguelgrinberg/Flask-Moment/pull/71
  - https://github.com/pallets/jinja/blob/main/CHANGES.rst
reproduce:
  python: "3.10"
  as_of: 2022-03-26
  with: [setuptools<80]
  probe: import flask_moment
  fails: [[flask-moment==0.11.0, jinja2==3.1.0]]
  passes: [[flask-moment==1.0.1, jinja2==3.1.0], [flask-moment==0.11.0, jinja2==3.0.3]]
verified: {date: 2027-01-02, digest: "013e374806b13d91"}
