title: requests-cache before 1.3.2 cannot resolve the annotations that requests 2.34 added, so it cannot save a response
when: {requests-cache: ">=1,<1.3.2", requests: ">=2.34"}
breaks: main
uses: [requests_cache]
symptom: "NameError: name 'RequestsCookieJar' is not defined"
date: 2026-05-11
references: [https://github.com/endoflife-date/release-data/pull/577]
reproduce:
  python: "3.12"
  as_of: 2026-05-13
  probe: |
    from requests_cache import CachedResponse, pickle_serializer
    pickle_serializer.dumps(CachedResponse())
  fails:
    - [requests-cache==1.2.1, requests==2.34.0]
    - [requests-cache==1.3.1, requests==2.34.0]
    - [requests-cache==1.0.0, requests==2.34.0]
  passes:
    - [requests-cache==1.3.2, requests==2.34.0]
    - [requests-cache==0.9.8, requests==2.34.0]
    - [requests-cache==1.2.1, requests==2.33.1]
verified: {date: 2027-01-02, digest: "50919e9b446ef87b"}
