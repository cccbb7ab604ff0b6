title: zeep before 4.3 imports cgi, which Python 3.13 removed
when: {zeep: "<4.3", legacy-cgi: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'cgi'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import zeep
  fails: [[zeep==4.1.0, no legacy-cgi], [zeep==4.2.1, no legacy-cgi]]
  passes:
    - [zeep==4.3.0, no legacy-cgi, as_of==2024-10-15]
    - [zeep==4.1.0, no legacy-cgi, python==3.12]
    - [zeep==4.1.0, legacy-cgi==2.6.1]
verified: {date: 2027-01-02, digest: "1e63247b0184c4a2"}
