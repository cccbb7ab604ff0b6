title: sshtunnel before 0.5.1 looks up DSSKey, which Paramiko 4 removed
when: {sshtunnel: "<0.5.1", paramiko: ">=4"}
breaks: main
uses: [sshtunnel]
symptom: "AttributeError: module 'paramiko' has no attribute 'DSSKey'"
date: 2025-08-04
references: [https://github.com/pahaz/sshtunnel/issues/302]
reproduce:
  python: "3.12"
  as_of: 2025-08-06
  probe: |
    from sshtunnel import SSHTunnelForwarder
    SSHTunnelForwarder.get_keys(host_pkey_directories=["."], allow_agent=False)
  fails: [[sshtunnel==0.4.0, paramiko==4.0.0]]
  passes: [[sshtunnel==0.5.1, paramiko==4.0.0, as_of==2026-10-11], [sshtunnel==0.4.0, paramiko==3.5.1]]
verified: {date: 2027-01-02, digest: "d56c7afd7876a031"}
