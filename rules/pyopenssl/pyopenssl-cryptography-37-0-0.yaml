title: pyOpenSSL before 21 reads a flag that cryptography 37.0.0 dropped and 37.0.1 put back
when: {pyopenssl: "<21", cryptography: "==37.0.0"}
breaks: import
symptom: "AttributeError: module 'lib' has no attribute 'X509_V_FLAG_CB_ISSUER_CHECK'"
date: 2022-04-26
references: [https://github.com/pyca/pyopenssl/issues/1114]
reproduce:
  python: "3.8"
  as_of: 2022-04-27
  probe: |
    import OpenSSL
  fails:
    - [pyopenssl==17.3.0, cryptography==37.0.0]
    - [pyopenssl==20.0.1, cryptography==37.0.0]
  passes:
    - [pyopenssl==21.0.0, cryptography==37.0.0]
    - [pyopenssl==20.0.1, cryptography==36.0.2]
    - [pyopenssl==20.0.1, cryptography==37.0.1]
verified: {date: 2027-01-02, digest: "e696d0628de58928"}
