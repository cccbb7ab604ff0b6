title: josepy before 2.0 uses X509Req, which pyOpenSSL 26.3 removed
when: {josepy: "<2", pyopenssl: ">=26.3"}
breaks: import
symptom: "AttributeError: module 'OpenSSL.crypto' has no attribute 'X509Req'"
date: 2026-06-12
references: [https://github.com/sebageek/servefile/issues/33, https://pyopenssl.org/en/stable/changelog.html]
reproduce:
  python: "3.12"
  as_of: 2026-06-14
  probe: import josepy
  fails: [[josepy==1.15.0, pyopenssl==26.3.0]]
  passes: [[josepy==2.0.0, pyopenssl==26.3.0], [josepy==1.15.0, pyopenssl==26.2.0]]
verified: {date: 2027-01-02, digest: "7bec45088d448830"}
