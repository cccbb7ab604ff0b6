title: tornado before 6.0 uses collections.MutableMapping, which Python 3.10 removed
when: {tornado: "<6", python: ">=3.10"}
breaks: main
uses: [tornado]
symptom: "AttributeError: module 'collections' has no attribute 'MutableMapping'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  probe: import tornado.web
  fails: [[tornado==5.1.1]]
  passes: [[tornado==6.0], [tornado==5.1.1, python==3.9]]
verified: {date: 2027-01-02, digest: "12a2f7ea77b6918d"}
