title: eventlet before 0.34.1 wraps ssl.wrap_socket, which Python 3.12 removed
when: {eventlet: "<0.34.1", python: ">=3.12"}
breaks: import
symptom: "AttributeError: module 'ssl' has no attribute 'wrap_socket'"
date: 2023-10-02
references:
  - https://docs.python.org/3/whatsnew/3.12.html#removed
  - https://github.com/eventlet/eventlet/blob/master/NEWS
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  with: [setuptools]
  probe: import eventlet
  fails: [[eventlet==0.33.3]]
  passes: [[eventlet==0.34.1, as_of==2023-12-22], [eventlet==0.33.3, python==3.11]]
verified: {date: 2027-01-02, digest: "874f0cc886e57c0d"}
