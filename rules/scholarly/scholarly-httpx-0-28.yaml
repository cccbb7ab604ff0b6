title: scholarly sets up a proxy with the proxies argument, which HTTPX 0.28 removed
when: {scholarly: "*", httpx: ">=0.28"}
breaks: feature
uses: [scholarly.ProxyGenerator]
symptom: "got an unexpected keyword argument 'proxies'"
date: 2024-11-28
references: [https://github.com/scholarly-python-package/scholarly/issues/561]
reproduce:
  python: "3.11"
  as_of: 2025-01-06
  probe: |
    from scholarly import ProxyGenerator
    generator = ProxyGenerator()
    generator._proxy_works = True
    generator._new_session(proxies={"http://": "http://127.0.0.1:9"})
  fails:
    - [scholarly==0.5, httpx==0.28.0]
    - [scholarly==1.7.11, httpx==0.28.0]
    - [scholarly==1.7.11, httpx==0.28.1]
  passes:
    - [scholarly==1.7.11, httpx==0.27.2]
verified: {date: 2027-01-02, digest: "3f0de498ef9c30f2"}
