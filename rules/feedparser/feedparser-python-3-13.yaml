title: feedparser before 6.0.11 imports cgi, which Python 3.13 removed
when: {feedparser: "<6.0.11", legacy-cgi: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'cgi'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import feedparser
  fails: [[feedparser==6.0.10, no legacy-cgi]]
  passes:
    - [feedparser==6.0.11, no legacy-cgi]
    - [feedparser==6.0.10, no legacy-cgi, python==3.12]
    - [feedparser==6.0.10, legacy-cgi==2.6.1]
verified: {date: 2027-01-02, digest: "93b5e6b7ab2ca5be"}
