title: eventlet before 0.33 sets an attribute on TimeoutError, which Python 3.10 made immutable
when: {eventlet: "<0.33", python: ">=3.10"}
breaks: import
symptom: "TypeError: cannot set 'is_timeout' attribute of immutable type 'TimeoutError'"
date: 2021-10-04
references: [https://docs.python.org/3/whatsnew/3.10.html, https://github.com/eventlet/eventlet/blob/master/NEWS]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  with: [dnspython<2.3]
  probe: import eventlet
  fails: [[eventlet==0.32.0]]
  passes: [[eventlet==0.33.0, as_of==2021-11-18], [eventlet==0.32.0, python==3.9]]
verified: {date: 2027-01-02, digest: "65709d6c1f011b32"}
