title: cfscrape from 2.0.4 on imports urllib3.util.ssl_.DEFAULT_CIPHERS, which urllib3 2 removed
when: {cfscrape: ">=2.0.4", urllib3: ">=2"}
breaks: import
symptom: "ImportError: cannot import name 'DEFAULT_CIPHERS' from 'urllib3.util.ssl_'"
date: 2023-05-03
references: [https://github.com/urllib3/urllib3/blob/main/CHANGES.rst]
reproduce:
  python: "3.10"
  as_of: 2023-05-05
  probe: import cfscrape
  fails: [[cfscrape==2.1.1, urllib3==2.0.2], [cfscrape==2.0.4, urllib3==2.0.2]]
  passes: [[cfscrape==2.0.3, urllib3==2.0.2], [cfscrape==2.1.1, urllib3==1.26.20, as_of==2024-08-31]]
verified: {date: 2027-01-02, digest: "9f3303a75cd3f4f7"}
