title: flask-googlemaps imports flask.Markup, which Flask 3 removed
when: {flask-googlemaps: "*", flask: ">=3"}
breaks: import
symptom: "ImportError: cannot import name 'Markup' from 'flask'"
date: 2023-09-30
references: [https://github.com/flask-extensions/Flask-GoogleMaps/issues/157]
reproduce:
  python: "3.11"
  as_of: 2023-10-02
  probe: import flask_googlemaps
  fails: [[flask-googlemaps==0.4.1, flask==3.0.0]]
  passes: [[flask-googlemaps==0.4.1, flask==2.3.3]]
verified: {date: 2027-01-02, digest: "701960c813145b42"}
