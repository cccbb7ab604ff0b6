title: Django before 4.1 imports cgi, which Python 3.13 removed
when: {django: "<4.1", legacy-cgi: absent, python: ">=3.13"}
breaks: main
uses: [django]
symptom: "ModuleNotFoundError: No module named 'cgi'"
date: 2024-10-07
references:
  - https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis
  - https://docs.djangoproject.com/en/stable/releases/
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import django.http
  fails: [[django==4.0.10, no legacy-cgi]]
  passes:
    - [django==4.1, no legacy-cgi]
    - [django==4.0.10, no legacy-cgi, python==3.12]
    - [django==4.0.10, legacy-cgi==2.6.1]
verified: {date: 2027-01-02, digest: "8d590eea03c3aeaa"}
