title: httpie before 3.2.2 imports urllib3.util.ssl_.DEFAULT_CIPHERS, which urllib3 2 removed
when: {httpie: "<3.2.2", urllib3: ">=2"}
breaks: main
uses: [httpie]
symptom: "ImportError: cannot import name 'DEFAULT_CIPHERS' from 'urllib3.util.ssl_'"
date: 2023-05-03
references: [https://github.com/urllib3/urllib3/blob/main/CHANGES.rst, https://github.com/httpie/cli/pull/1505]
reproduce:
  python: "3.10"
  as_of: 2023-05-05
  probe: import httpie.core
  fails: [[httpie==3.2.1, urllib3==2.0.2]]
  passes: [[httpie==3.2.2, urllib3==2.0.2, as_of==2023-05-21], [httpie==3.2.1, urllib3==1.26.20, as_of==2024-08-31]]
verified: {date: 2027-01-02, digest: "6765d502264148ed"}
