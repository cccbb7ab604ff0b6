title: Bottle before 0.13 imports cgi, which Python 3.13 removed
when: {bottle: "<0.13", legacy-cgi: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'cgi'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import bottle
  fails: [[bottle==0.12.25, no legacy-cgi]]
  passes:
    - [bottle==0.13.0, no legacy-cgi]
    - [bottle==0.12.25, no legacy-cgi, python==3.12]
    - [bottle==0.12.25, legacy-cgi==2.6.1]
verified: {date: 2027-01-02, digest: "5571996a26f22aeb"}
