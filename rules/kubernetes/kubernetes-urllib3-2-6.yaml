title: The Kubernetes client before 34.1 calls HTTPResponse.getheaders, which urllib3 2.6 removed
when: {kubernetes: "<34.1", urllib3: "==2.6.0"}
breaks: main
uses: [kubernetes]
symptom: "AttributeError: 'HTTPResponse' object has no attribute 'getheaders'"
date: 2025-12-05
references: [https://github.com/urllib3/urllib3/blob/main/CHANGES.rst]
reproduce:
  python: "3.12"
  as_of: 2025-12-07
  probe: |
    import urllib3
    from kubernetes.client.rest import ApiException, RESTResponse
    ApiException(http_resp=RESTResponse(urllib3.HTTPResponse(status=404)))
  fails: [[kubernetes==33.1.0, urllib3==2.6.0]]
  passes:
    - [kubernetes==34.1.0]
    - [kubernetes==33.1.0, urllib3==2.6.1, as_of==2025-12-10]
    - [kubernetes==33.1.0, urllib3==2.5.0]
verified: {date: 2027-01-02, digest: "d6ab546a64e62c0b"}
