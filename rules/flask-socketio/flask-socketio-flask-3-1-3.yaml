title: Flask-SocketIO before 5.6.1 assigns the request's session, which Flask 3.1.3 made read-only
when: {flask-socketio: "<5.6.1", flask: ">=3.1.3"}
breaks: main
uses: [flask_socketio.SocketIO]
symptom:
  - "AttributeError: property 'session' of 'RequestContext' object has no setter"
  - "AttributeError: can't set attribute 'session'"
date: 2026-02-19
references: [https://github.com/miguelgrinberg/Flask-SocketIO/issues/2152]
reproduce:
  python: "3.12"
  as_of: 2026-02-21
  probe: |
    from flask import Flask
    from flask_socketio import SocketIO
    app = Flask("demo")
    io = SocketIO(app)
    io.on_event("ping", lambda: 1)
    io.test_client(app).emit("ping")
  fails: [[flask-socketio==5.6.0, flask==3.1.3]]
  passes: [[flask-socketio==5.6.1, flask==3.1.3, as_of==2026-02-23], [flask-socketio==5.6.0, flask==3.1.2]]
verified: {date: 2027-01-02, digest: "e6d669cef94c4d37"}
