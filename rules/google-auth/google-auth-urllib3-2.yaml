title: google-auth before 2.18 subclasses urllib3.request.RequestMethods, which urllib3 2 removed
when: {google-auth: "<2.18", urllib3: ">=2"}
breaks: feature
uses: [google.auth.transport.urllib3]
symptom: "AttributeError: 'function' object has no attribute 'RequestMethods'"
date: 2023-05-03
references: [https://github.com/urllib3/urllib3/blob/main/CHANGES.rst]
reproduce:
  python: "3.10"
  as_of: 2023-05-05
  probe: import google.auth.transport.urllib3
  fails: [[google-auth==2.17.3, urllib3==2.0.2]]
  passes: [[google-auth==2.18.0, as_of==2023-05-12], [google-auth==2.17.3, urllib3==1.26.20, as_of==2024-08-31]]
verified: {date: 2027-01-02, digest: "0c19744604b4e53b"}
