title: The distributions PyJWT and jwt both install the package jwt, and overwrite each other
exclusive: [pyjwt, jwt]
breaks: main
uses: [jwt]
symptom:
  - "AttributeError: module 'jwt' has no attribute 'encode'"
  - "AttributeError: module 'jwt' has no attribute 'decode'"
date: 2018-09-01
references: [https://github.com/jpadilla/pyjwt/issues/374]
reproduce:
  python: "3.11"
  as_of: 2024-09-01
  probe: |
    import jwt
    jwt.encode({"user": "a"}, "k" * 32, algorithm="HS256")
  fails: [[pyjwt==2.8.0, jwt==1.3.1]]
  passes: [[pyjwt==2.8.0]]
verified: {date: 2027-01-02, digest: "a8cd00b63703ca1d"}
