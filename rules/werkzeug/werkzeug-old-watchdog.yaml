title: The reloader of Werkzeug from 2.3 and before 3.0.5 imports event types that watchdog before 2.3 lacks
when: {werkzeug: ">=2.3,<3.0.5", watchdog: "<2.3"}
breaks: feature
uses:
  - "flask .run debug="
  - "flask .run use_reloader="
  - "werkzeug.serving use_reloader="
  - "dash debug="
  - "flask_socketio debug="
  - werkzeug._reloader
symptom: "ImportError: cannot import name 'EVENT_TYPE_...' from 'watchdog.events'"
date: 2023-04-25
references: [https://github.com/pallets/werkzeug/blob/main/CHANGES.rst]
reproduce:
  python: "3.11"
  as_of: 2023-10-26
  probe: |
    from werkzeug._reloader import reloader_loops
    reloader_loops["auto"]()
  fails:
    - [werkzeug==3.0.1, watchdog==2.2.1]
    - [werkzeug==3.0.4, watchdog==2.2.1, as_of==2024-08-23]
    - [werkzeug==2.3.0, watchdog==2.2.1]
  passes:
    - [werkzeug==3.0.5, watchdog==2.2.1, as_of==2024-10-27]
    - [werkzeug==2.2.3, watchdog==2.2.1]
    - [werkzeug==3.0.1, watchdog==2.3.0]
verified: {date: 2027-01-02, digest: "996a2c15639fd8eb"}
