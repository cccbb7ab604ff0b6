title: pyOpenSSL before 26.2 reads GEN_EMAIL, which is gone when a later install brings cryptography 49.0
when: {pyopenssl: "<26.2", cryptography: ">=49"}
breaks: import
symptom: "AttributeError: module 'lib' has no attribute 'GEN_EMAIL'"
date: 2026-06-12
references: [https://cryptography.io/en/latest/changelog/, https://pyopenssl.org/en/stable/changelog.html]
reproduce:
  python: "3.11"
  as_of: 2026-08-02
  force: true
  probe: import OpenSSL
  fails:
    - [pyopenssl==24.2.1, cryptography==50.0.0]
    - [pyopenssl==26.1.0, cryptography==50.0.0]
    - [pyopenssl==24.2.1, cryptography==49.0.0]
  passes: [[pyopenssl==26.2.0, cryptography==50.0.0], [pyopenssl==24.2.1, cryptography==48.0.1]]
verified: {date: 2027-01-02, digest: "106bc8402d7bf5b8"}
