title: CacheControl before 0.12.13 reads HTTPResponse.strict, which urllib3 2 removed
when: {cachecontrol: "<0.12.13", urllib3: ">=2.0.2"}
breaks: main
uses: [cachecontrol]
symptom: "AttributeError: 'HTTPResponse' object has no attribute 'strict'"
date: 2023-05-03
references: [https://github.com/urllib3/urllib3/blob/main/CHANGES.rst]
reproduce:
  python: "3.10"
  as_of: 2023-05-10
  probe: |
    import io, requests, urllib3
    from cachecontrol.serialize import Serializer
    Serializer().dumps(requests.Request("GET", "http://a.invalid").prepare(), urllib3.HTTPResponse(io.BytesIO()), b"")
  fails: [[cachecontrol==0.12.11, urllib3==2.0.2]]
  passes:
    - [cachecontrol==0.12.13, urllib3==2.0.2, as_of==2023-06-07]
    - [cachecontrol==0.12.11, urllib3==1.26.20, as_of==2024-08-31]
verified: {date: 2027-01-02, digest: "e3128fe12aac5a3a"}
