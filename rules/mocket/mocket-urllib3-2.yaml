title: Mocket before 3.11.1 imports wrap_socket, which urllib3 2 removed
when: {mocket: "<3.11.1", urllib3: ">=2"}
breaks: import
symptom: "ImportError: cannot import name 'wrap_socket' from 'urllib3.util.ssl_'"
date: 2023-04-26
references: [https://github.com/mindflayer/python-mocket/issues/199]
reproduce:
  python: "3.10"
  as_of: 2023-07-01
  probe: |
    import mocket
  fails:
    - [mocket==3.11.0, urllib3==2.0.2]
  passes:
    - [mocket==3.11.1, urllib3==2.0.2]
    - [mocket==3.11.0, urllib3==1.26.16]
verified: {date: 2027-01-02, digest: "b1d1bbd77287293e"}
