title: sanic from 21.9 and before 22.12 imports websockets.connection.CLOSED, which websockets 11 removed
when: {sanic: ">=21.9,<22.12", websockets: ">=11"}
breaks: main
uses: [sanic]
symptom: "ImportError: cannot import name 'CLOSED' from 'websockets.connection'"
date: 2023-04-02
references: [https://github.com/sanic-org/sanic/pull/2609]
reproduce:
  python: "3.11"
  as_of: 2023-04-04
  probe: import sanic
  fails: [[sanic==22.9.1, websockets==11.0], [sanic==21.9.0, websockets==11.0]]
  passes: [[sanic==22.12.0, websockets==11.0], [sanic==21.6.2, websockets==11.0], [sanic==22.9.1, websockets==10.4]]
verified: {date: 2027-01-02, digest: "2b61c7fdafbc27fa"}
