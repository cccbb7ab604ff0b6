title: fakeredis from 2.31 and before 2.32 passes lib_name, which redis before 5.0 does not take
when: {fakeredis: ">=2.31,<2.32", redis: "<5"}
breaks: main
uses: [fakeredis]
symptom: "TypeError: ...__init__() got an unexpected keyword argument 'lib_name'"
date: 2025-08-11
references: [https://github.com/cunla/fakeredis-py/issues/410]
reproduce:
  python: "3.11"
  as_of: 2025-08-13
  probe: |
    import fakeredis
    fakeredis.FakeRedis().incr("n")
  fails: [[fakeredis==2.31.0, redis==4.6.0]]
  passes:
    - [fakeredis==2.32.0, redis==4.6.0, as_of==2025-10-09]
    - [fakeredis==2.30.3, redis==4.6.0]
    - [fakeredis==2.31.0, redis==5.0.0]
verified: {date: 2027-01-02, digest: "24c8aeb202b02c61"}
