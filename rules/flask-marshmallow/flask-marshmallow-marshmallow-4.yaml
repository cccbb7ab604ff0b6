title: Flask-Marshmallow before 1.3 imports pprint, which marshmallow 4 removed
when: {flask-marshmallow: "<1.3", marshmallow: ">=4"}
breaks: import
symptom: "ImportError: cannot import name 'pprint' from 'marshmallow'"
date: 2025-04-17
references:
  - https://marshmallow.readthedocs.io/en/latest/changelog.html
  - http://flask-marshmallow.readthedocs.io/en/latest/changelog.html
reproduce:
  python: "3.12"
  as_of: 2025-04-19
  probe: import flask_marshmallow
  fails: [[flask-marshmallow==1.2.1, marshmallow==4.0.0]]
  passes:
    - [flask-marshmallow==1.3.0, marshmallow==4.0.0]
    - [flask-marshmallow==1.2.1, marshmallow==3.26.2, as_of==2025-12-24]
verified: {date: 2027-01-02, digest: "dc2d3d48d9f17323"}
