title: pyOpenSSL from 22.1 passes name to a helper that does not take it when a later install brings cryptography before 37
when: {pyopenssl: ">=22.1", cryptography: "<37"}
breaks: import
symptom: "TypeError: deprecated() got an unexpected keyword argument 'name'"
date: 2022-09-25
references: [https://github.com/pyca/pyopenssl/issues/1151]
reproduce:
  python: "3.9"
  as_of: 2022-09-26
  force: true
  probe: |
    import OpenSSL
  fails:
    - [pyopenssl==22.1.0, cryptography==36.0.2]
    - [pyopenssl==26.5.1, cryptography==36.0.2, as_of==2026-12-02]
    - [pyopenssl==22.1.0, cryptography==2.8]
  passes:
    - [pyopenssl==22.0.0, cryptography==36.0.2]
    - [pyopenssl==22.1.0, cryptography==37.0.0]
verified: {date: 2027-01-02, digest: "7da0c5da6afe53d9"}
