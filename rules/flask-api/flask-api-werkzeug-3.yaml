title: flask-api imports werkzeug.urls.url_decode_stream, which Werkzeug 3 removed
when: {flask-api: "*", werkzeug: ">=3"}
breaks: main
uses: [flask_api]
symptom: "ImportError: cannot import name 'url_decode_stream' from 'werkzeug.urls'"
date: 2023-09-30
references: [https://github.com/pallets/werkzeug/blob/main/CHANGES.rst]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  probe: import flask_api
  fails: [[flask-api==3.0.post1, werkzeug==3.0.0]]
  passes: [[flask-api==3.0.post1, werkzeug==2.3.8, as_of==2023-11-10]]
verified: {date: 2027-01-02, digest: "2da3d500bc024b75"}
