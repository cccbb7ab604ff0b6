title: httpbin before 0.10 imports werkzeug.wrappers.BaseResponse, which Werkzeug 2.1 removed
when: {httpbin: "<0.10", werkzeug: ">=2.1"}
breaks: import
symptom: "ImportError: cannot import name 'BaseResponse' from 'werkzeug.wrappers'"
date: 2022-03-28
references: [https://github.com/pallets/werkzeug/blob/main/CHANGES.rst]
reproduce:
  python: "3.10"
  as_of: 2022-03-30
  probe: import httpbin
  fails: [[httpbin==0.7.0, werkzeug==2.1.0]]
  passes: [[httpbin==0.10.0, werkzeug==2.1.0, as_of==2023-08-12], [httpbin==0.7.0, werkzeug==2.0.3]]
verified: {date: 2027-01-02, digest: "0eb881bb14334918"}
