title: PyJWT 2.10 accepts a token whose issuer is only a part of the expected one
when: {pyjwt: "==2.10.0"}
breaks: feature
uses: ["jwt issuer="]
effect: wrong-result
symptom: "AssertionError: a token from the wrong issuer was accepted"
date: 2024-11-17
references: [https://github.com/jpadilla/pyjwt/blob/master/CHANGELOG.rst]
reproduce:
  python: "3.12"
  as_of: 2024-11-19
  probe: |
    import contextlib, jwt
    token, claims = jwt.encode({"iss": "urn:"}, "k" * 32), None
    with contextlib.suppress(jwt.InvalidIssuerError):
        claims = jwt.decode(token, "k" * 32, ["HS256"], issuer="urn:expected")
    assert not claims, "a token from the wrong issuer was accepted"
  fails: [[pyjwt==2.10.0]]
  passes: [[pyjwt==2.10.1, as_of==2024-11-30], [pyjwt==2.9.0]]
verified: {date: 2027-01-02, digest: "67f0f168028be8d6"}
