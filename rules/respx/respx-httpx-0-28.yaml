title: RESPX before 0.22 matches no route on httpx 0.28, which hands it the method as bytes
when: {respx: "<0.22", httpx: ">=0.28"}
breaks: main
uses: [respx]
symptom: "AllMockedAssertionError: RESPX: <Request(b'...)> not mocked!"
date: 2024-11-28
references: [https://github.com/lundberg/respx/issues/277]
reproduce:
  python: "3.12"
  as_of: 2024-11-30
  probe: |
    import httpx, respx
    with respx.mock:
        respx.get("http://api.invalid/").respond(204)
        httpx.get("http://api.invalid/", trust_env=False)
  fails: [[respx==0.21.1, httpx==0.28.0]]
  passes: [[respx==0.22.0, httpx==0.28.0, as_of==2024-12-21], [respx==0.21.1, httpx==0.27.2]]
verified: {date: 2027-01-02, digest: "973db0816c7b3c6a"}
