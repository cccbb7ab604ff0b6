title: pyOpenSSL before 23.2 reads X509_V_FLAG_NOTIFY_POLICY, which is gone when a later install brings cryptography 42
when: {pyopenssl: "<23.2", cryptography: ">=42"}
breaks: import
symptom: "AttributeError: module 'lib' has no attribute 'X509_V_FLAG_NOTIFY_POLICY'"
date: 2024-01-23
references: [https://cryptography.io/en/latest/changelog/, https://pyopenssl.org/en/stable/changelog.html]
reproduce:
  python: "3.10"
  as_of: 2024-01-25
  force: true
  probe: import OpenSSL
  fails: [[pyopenssl==23.1.1, cryptography==42.0.0]]
  passes: [[pyopenssl==23.2.0, cryptography==42.0.0], [pyopenssl==23.1.1, cryptography==41.0.7]]
verified: {date: 2027-01-02, digest: "4231e26a4852cfd9"}
