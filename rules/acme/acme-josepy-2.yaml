title: acme from 1.23 and before 2.11.1 uses josepy.ComparableX509, which josepy 2 removed
when: {acme: ">=1.23,<2.11.1", josepy: ">=2"}
breaks: main
uses: [acme, certbot]
symptom: "AttributeError: module 'josepy' has no attribute 'ComparableX509'"
date: 2025-02-10
references: [https://github.com/certbot/josepy/issues/217]
reproduce:
  python: "3.11"
  as_of: 2025-02-12
  with: [pyopenssl<24.3]
  probe: import acme.messages
  fails: [[acme==2.9.0, josepy==2.0.0], [acme==2.11.0, josepy==2.0.0], [acme==1.23.0, josepy==2.0.0]]
  passes: [[acme==2.11.1, as_of==2025-02-28], [acme==1.22.0, josepy==2.0.0], [acme==2.9.0, josepy==1.15.0]]
verified: {date: 2027-01-02, digest: "cd6ed67eca7c5f41"}
