title: Flask-AppBuilder before 5.0.1 imports flask_limiter.wrappers, which Flask-Limiter 3.13 removed
when: {flask-appbuilder: "<5.0.1", flask-limiter: ">=3.13"}
breaks: main
uses: [flask_appbuilder]
symptom: "ModuleNotFoundError: No module named 'flask_limiter.wrappers'"
date: 2025-09-12
references:
  - https://github.com/dpgaspar/Flask-AppBuilder/issues/2397
  - https://github.com/alisaifee/flask-limiter/issues/479
reproduce:
  python: "3.12"
  as_of: 2025-09-14
  probe: import flask_appbuilder.security.sqla.manager
  fails: [[flask-appbuilder==4.8.0, flask-limiter==3.13], [flask-appbuilder==5.0.0, flask-limiter==3.13]]
  passes:
    - [flask-appbuilder==5.0.1, flask-limiter==3.13, as_of==2025-10-12]
    - [flask-appbuilder==4.8.0, flask-limiter==3.12]
verified: {date: 2027-01-02, digest: "cf7b2cba07decf5d"}
