title: The green threads of eventlet before 0.38 lack start_joinable_thread, which Python 3.13 needs
when: {eventlet: "<0.38", python: ">=3.13"}
breaks: main
uses: [eventlet]
symptom: "AttributeError: module 'eventlet.green.thread' has no attribute 'start_joinable_thread'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html, https://github.com/eventlet/eventlet/blob/master/NEWS]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: |
    import eventlet
    eventlet.monkey_patch()
  fails: [[eventlet==0.36.1], [eventlet==0.37.0]]
  passes: [[eventlet==0.38.0, as_of==2024-11-21], [eventlet==0.36.1, python==3.12]]
verified: {date: 2027-01-02, digest: "5542a8e3954e8477"}
