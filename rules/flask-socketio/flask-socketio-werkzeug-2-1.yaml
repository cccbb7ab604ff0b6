title: Flask-SocketIO before 5.0.2 imports run_with_reloader, which Werkzeug 2.1 removed
when: {flask-socketio: "<5.0.2", werkzeug: ">=2.1"}
breaks: import
symptom: "ImportError: cannot import name 'run_with_reloader' from 'werkzeug.serving'"
date: 2022-03-28
references:
  - https://werkzeug.palletsprojects.com/page/changes/
  - https://code.miguelgrinberg.com/miguelgrinberg/flask-socketio/src/branch/main/CHANGES.md
reproduce:
  python: "3.9"
  as_of: 2022-03-30
  probe: import flask_socketio
  fails: [[flask-socketio==4.3.2, werkzeug==2.1.0], [flask-socketio==5.0.1, werkzeug==2.1.0]]
  passes: [[flask-socketio==5.0.2, werkzeug==2.1.0], [flask-socketio==4.3.2, werkzeug==2.0.3]]
verified: {date: 2027-01-02, digest: "0ff259545790699d"}
