title: googletrans 3 and its 4.0 candidate use SyncHTTPTransport, which httpcore 0.14 removed
when: {googletrans: ">=3,<4.0.1", httpcore: ">=0.14"}
breaks: import
symptom: "module 'httpcore' has no attribute 'SyncHTTPTransport'"
date: 2021-11-11
references: [https://github.com/ssut/py-googletrans/issues/368]
fixes: [["googletrans>=4.0.2"]]
reproduce:
  python: "3.11"
  as_of: 2025-01-10
  force: true
  probe: import googletrans
  fails:
    - [googletrans==4.0.0rc1, httpx==0.21.0, httpcore==0.14.1]
    - [googletrans==3.0.0, httpx==0.27.0, httpcore==1.0.5]
  passes:
    - [googletrans==4.0.2, httpx==0.28.1, httpcore==1.0.5]
    - [googletrans==3.0.0, httpcore==0.9.1]
    - [googletrans==2.4.0, httpcore==1.0.5]
verified: {date: 2027-01-02, digest: "a3c5719afe012f10"}
