title: serverless-wsgi before 3.0.3 imports werkzeug.urls.url_encode, which Werkzeug 3 removed
when: {serverless-wsgi: "<3.0.3", werkzeug: ">=3"}
breaks: import
symptom: "ImportError: cannot import name 'url_encode' from 'werkzeug.urls'"
date: 2023-09-30
references: [https://github.com/pallets/werkzeug/blob/main/CHANGES.rst]
reproduce:
  python: "3.10"
  as_of: 2023-10-02
  probe: import serverless_wsgi
  fails: [[serverless-wsgi==3.0.2, werkzeug==3.0.0]]
  passes:
    - [serverless-wsgi==3.0.3, werkzeug==3.0.0, as_of==2023-10-07]
    - [serverless-wsgi==3.0.2, werkzeug==2.3.8, as_of==2023-11-10]
verified: {date: 2027-01-02, digest: "e8a0444e3fb40d72"}
