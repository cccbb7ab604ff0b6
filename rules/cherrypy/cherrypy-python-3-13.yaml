title: cherrypy before 18.10 imports cgi, which Python 3.13 removed
when: {cherrypy: "<18.10", legacy-cgi: absent, python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'cgi'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import cherrypy
  fails: [[cherrypy==18.9.0, no legacy-cgi]]
  passes:
    - [cherrypy==18.10.0, no legacy-cgi]
    - [cherrypy==18.9.0, no legacy-cgi, python==3.12]
    - [cherrypy==18.9.0, legacy-cgi==2.6.1]
verified: {date: 2027-01-02, digest: "9d4d95f30c62f7f4"}
