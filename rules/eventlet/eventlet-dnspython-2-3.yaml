title: eventlet before 0.33.3 cannot load its green copy of dnspython 2.3
when: {eventlet: ">=0.32,<0.33.3", dnspython: ">=2.3"}
breaks: import
symptom: "AttributeError: module 'dns.rdtypes' has no attribute 'ANY'"
date: 2023-01-15
references: [https://github.com/eventlet/eventlet/issues/781]
reproduce:
  python: "3.9"
  as_of: 2023-01-17
  probe: import eventlet
  fails: [[eventlet==0.33.2, dnspython==2.3.0], [eventlet==0.32.0, dnspython==2.3.0]]
  passes:
    - [eventlet==0.33.3, dnspython==2.3.0, as_of==2023-01-19]
    - [eventlet==0.31.1]
    - [eventlet==0.33.2, dnspython==2.2.1]
verified: {date: 2027-01-02, digest: "36b5e14ee97ef105"}
