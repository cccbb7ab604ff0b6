title: Flasgger before 0.9.7.1 imports Markup and JSONEncoder, which Flask 2.3 removed
when: {flasgger: "<0.9.7.1", flask: ">=2.3"}
breaks: import
symptom: "ImportError: cannot import name 'Markup' from 'flask'"
date: 2023-04-25
references: [https://flask.palletsprojects.com/page/changes/]
reproduce:
  python: "3.10"
  as_of: 2023-04-27
  probe: import flasgger
  fails: [[flasgger==0.9.5, flask==2.3.0]]
  passes: [[flasgger==0.9.7.1, flask==2.3.0, as_of==2023-05-20], [flasgger==0.9.5, flask==2.2.5, as_of==2023-05-04]]
verified: {date: 2027-01-02, digest: "31b5e1ba9ec589f3"}
