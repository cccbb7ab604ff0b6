title: WebOb before 1.8.9 imports cgi, which Python 3.13 removed
when: {webob: "<1.8.9", legacy-cgi: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'cgi'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis]
reproduce:
  python: "3.13"
  as_of: 2024-11-01
  probe: import webob
  fails: [[webob==1.8.8]]
  passes: [[webob==1.8.9], [webob==1.8.8, python==3.12], [webob==1.8.8, legacy-cgi==2.6.1]]
verified: {date: 2027-01-02, digest: "4c3b63b8c21c6460"}
