title: Connexion 2 before 2.14.2 subclasses flask.json.JSONEncoder, which Flask 2.3 removed
when: {connexion: "<2.14.2", flask: ">=2.3"}
breaks: main
uses: [connexion]
symptom: "AttributeError: module 'flask.json' has no attribute 'JSONEncoder'"
date: 2023-04-25
references: [https://github.com/spec-first/connexion/issues/1699]
reproduce:
  python: "3.10"
  as_of: 2023-04-27
  probe: import connexion.apps.flask_app
  fails: [[connexion==2.14.1, flask==2.3.0]]
  passes: [[connexion==2.14.2], [connexion==2.14.1, flask==2.2.5, as_of==2023-05-04]]
verified: {date: 2027-01-02, digest: "40581e2be86440c0"}
