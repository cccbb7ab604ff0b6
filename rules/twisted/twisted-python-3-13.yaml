title: twisted.web before 24.3 imports cgi, which Python 3.13 removed
when: {twisted: "<24.3", legacy-cgi: absent, python: ">=3.13"}
breaks: feature
uses: [twisted.web, scrapy, daphne]
symptom: "ModuleNotFoundError: No module named 'cgi'"
date: 2024-10-07
references:
  - https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis
  - https://github.com/twisted/twisted/blob/HEAD/NEWS.rst
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import twisted.web.http
  fails: [[twisted==23.10.0, no legacy-cgi]]
  passes:
    - [twisted==24.3.0, no legacy-cgi]
    - [twisted==23.10.0, no legacy-cgi, python==3.12]
    - [twisted==23.10.0, legacy-cgi==2.6.1]
verified: {date: 2027-01-02, digest: "a7dec1448e8b406f"}
