title: passlib before 1.9.5 tests its bcrypt backend with a long password, which bcrypt 5 refuses
when: {passlib: "<1.9.5", bcrypt: ">=5"}
breaks: feature
uses: ["passlib ~bcrypt", passlib.hash.bcrypt, passlib.hash.bcrypt_sha256]
symptom: "ValueError: password cannot be longer than 72 bytes"
date: 2025-09-25
references: [https://github.com/pyca/bcrypt/issues/1079]
reproduce:
  python: "3.12"
  as_of: 2025-09-27
  probe: |
    from passlib.hash import bcrypt
    bcrypt.using(rounds=4).hash("short")
  fails: [[passlib==1.7.4, bcrypt==5.0.0]]
  passes: [[passlib==1.9.5, bcrypt==5.0.0, as_of==2026-11-25], [passlib==1.7.4, bcrypt==4.3.0]]
verified: {date: 2027-01-02, digest: "588661520aa6c566"}
