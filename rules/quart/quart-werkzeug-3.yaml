title: Quart before 0.19 imports URL helpers that Werkzeug 3 removed
when: {quart: "<0.19", werkzeug: ">=3"}
breaks: import
symptom: "ImportError: cannot import name 'url_...' from 'werkzeug.urls'"
date: 2023-09-30
references: [https://werkzeug.palletsprojects.com/page/changes/, https://quart.palletsprojects.com/page/changes/]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  probe: import quart
  fails: [[quart==0.18.4, werkzeug==3.0.0]]
  passes: [[quart==0.19.0, werkzeug==3.0.0], [quart==0.18.4, werkzeug==2.3.8, as_of==2023-11-10]]
verified: {date: 2027-01-02, digest: "c2f68ac2e36cb515"}
