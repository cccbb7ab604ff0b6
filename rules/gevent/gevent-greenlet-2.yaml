title: gevent before 20.12 was compiled against a greenlet struct that greenlet 2 changed
when: {gevent: "<20.12", greenlet: ">=2"}
breaks: import
symptom: "ValueError: greenlet.greenlet size changed, may indicate binary incompatibility. Expected ... from C header, got ... from PyObject"
date: 2022-10-31
references: [https://github.com/python-greenlet/greenlet/issues/331]
reproduce:
  python: "3.8"
  as_of: 2022-11-02
  probe: import gevent
  fails: [[gevent==20.9.0, greenlet==2.0.0]]
  passes: [[gevent==20.12.0], [gevent==20.9.0, greenlet==1.1.3.post0]]
verified: {date: 2027-01-02, digest: "2c2b570492e4ad28"}
