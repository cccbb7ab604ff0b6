title: pyOpenSSL before 22.1 uses bindings that cryptography 39 removed
when: {pyopenssl: "<22.1", cryptography: ">=39"}
breaks: import
symptom:
  - "AttributeError: module 'lib' has no attribute 'OpenSSL_add_all_algorithms'"
  - "AttributeError: module 'lib' has no attribute 'X509_V_FLAG_CB_ISSUER_CHECK'"
date: 2023-01-02
references: [https://cryptography.io/en/latest/changelog/, https://pyopenssl.org/en/stable/changelog.html]
reproduce:
  python: "3.9"
  as_of: 2023-01-04
  probe: import OpenSSL
  fails: [[pyopenssl==22.0.0, cryptography==39.0.0]]
  passes: [[pyopenssl==22.1.0], [pyopenssl==22.0.0, cryptography==38.0.4]]
verified: {date: 2027-01-02, digest: "cc18448c30548a23"}
