title: vcrpy before 4.3.1 uses urllib3.connectionpool.VerifiedHTTPSConnection, which urllib3 2 removed
when: {vcrpy: "<4.3.1", urllib3: ">=2"}
breaks: main
uses: [vcr]
symptom: "AttributeError: module 'urllib3.connectionpool' has no attribute 'VerifiedHTTPSConnection'"
date: 2023-05-03
references:
  - https://github.com/urllib3/urllib3/blob/main/CHANGES.rst
  - https://github.com/kevin1024/vcrpy/commit/51c99bb9df81
reproduce:
  python: "3.10"
  as_of: 2023-05-05
  probe: |
    import vcr
    with vcr.use_cassette("a.yaml"):
        pass
  fails: [[vcrpy==4.2.1, urllib3==2.0.2], [vcrpy==4.3.0, urllib3==2.0.2, as_of==2023-05-26]]
  passes: [[vcrpy==4.3.1, urllib3==2.0.2, as_of==2023-05-28], [vcrpy==4.2.1, urllib3==1.26.20, as_of==2024-08-31]]
verified: {date: 2027-01-02, digest: "b0607fd8e3e9af25"}
