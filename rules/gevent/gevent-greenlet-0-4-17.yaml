title: gevent before 20.9 was compiled against a smaller greenlet struct than that of greenlet 0.4.17
when: {gevent: "<20.9", greenlet: ">=0.4.17"}
breaks: main
uses: [gevent]
effect: crash
symptom:
  - "Segmentation fault"
  - "greenlet.greenlet size changed, may indicate binary incompatibility. Expected 144 from C header"
date: 2020-09-22
references: [https://github.com/gevent/gevent/issues/1678]
reproduce:
  python: "3.7"
  as_of: 2020-09-24
  with: [setuptools]
  probe: |
    import gevent
    gevent.joinall([gevent.spawn(pow, n, 2) for n in range(3)])
  fails: [[gevent==20.6.2, greenlet==0.4.17]]
  passes: [[gevent==20.9.0, greenlet==0.4.17], [gevent==20.6.2, greenlet==0.4.16]]
verified: {date: 2027-01-02, digest: "aff23e17262d5fac"}
