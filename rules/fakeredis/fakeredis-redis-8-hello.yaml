title: fakeredis before 2.30 does not know HELLO, which redis 8.0 and 8.1 send on connecting
when: {fakeredis: "<2.30", redis: ">=8,<8.2"}
breaks: main
uses: [fakeredis]
symptom: ["unknown command `hello`", "unknown command 'hello'"]
date: 2026-05-28
references: [https://github.com/cunla/fakeredis-py/issues/488]
reproduce:
  python: "3.12"
  as_of: 2026-05-30
  probe: |
    import fakeredis
    fakeredis.FakeRedis().set("a", 1)
  fails: [[fakeredis==2.26.2, redis==8.0.0], [fakeredis==2.27.0, redis==8.1.0]]
  passes:
    - [fakeredis==2.30.0, redis==8.0.0]
    - [fakeredis==2.26.2, redis==7.4.1, as_of==2026-06-07]
    - [fakeredis==2.26.2, redis==8.2.0]
verified: {date: 2027-01-02, digest: "ac39c9715828a030"}
