title: httpx before 0.23.1 imports cgi, which Python 3.13 removed
when: {httpx: "<0.23.1", legacy-cgi: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'cgi'"
date: 2024-10-07
references:
  - https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis
  - https://github.com/encode/httpx/blob/master/CHANGELOG.md
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import httpx
  fails: [[httpx==0.23.0, no legacy-cgi]]
  passes:
    - [httpx==0.23.1, no legacy-cgi]
    - [httpx==0.23.0, no legacy-cgi, python==3.12]
    - [httpx==0.23.0, legacy-cgi==2.6.1]
verified: {date: 2027-01-02, digest: "8c6bc9650995580d"}
