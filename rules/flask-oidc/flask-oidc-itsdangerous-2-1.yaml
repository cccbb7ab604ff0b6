title: Flask-OIDC before 2 imports the JWS serializer, which ItsDangerous 2.1 removed
when: {flask-oidc: "<2", itsdangerous: ">=2.1"}
breaks: import
symptom: "cannot import name 'JSONWebSignatureSerializer' from 'itsdangerous'"
date: 2022-02-18
references: [https://github.com/puiterwijk/flask-oidc/issues/140]
reproduce:
  python: "3.9"
  as_of: 2022-03-01
  probe: |
    import flask_oidc
  fails:
    - [flask-oidc==1.4.0, itsdangerous==2.1.0]
    - [flask-oidc==1.4.0, itsdangerous==2.2.0, as_of==2024-04-16]
  passes:
    - [flask-oidc==2.0.0, itsdangerous==2.1.0, as_of==2023-08-21]
    - [flask-oidc==1.4.0, itsdangerous==2.0.1]
verified: {date: 2027-01-02, digest: "5544641a8b3bcd3f"}
