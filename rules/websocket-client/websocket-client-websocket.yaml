title: The distributions websocket-client and websocket both install websocket, and one hides or overwrites the other
exclusive: [websocket-client, websocket]
breaks: main
uses: [websocket]
symptom:
  - "ImportError: cannot import name '...' from 'websocket'"
  - "AttributeError: module 'websocket' has no attribute"
date: 2014-01-01
references: [https://github.com/websocket-client/websocket-client/issues/778]
reproduce:
  python: "3.11"
  as_of: 2024-06-01
  probe: from websocket import WebSocketApp
  fails: [[websocket-client==1.8.0, websocket==0.2.1]]
  passes: [[websocket-client==1.8.0]]
verified: {date: 2027-01-02, digest: "54bcc0ce92a35c70"}
