title: Dash before 2.3.1 imports get_current_traceback, which Werkzeug 2.1 removed
when: {dash: "<2.3.1", werkzeug: ">=2.1"}
breaks: import
symptom: "ImportError: cannot import name 'get_current_traceback' from 'werkzeug.debug.tbtools'"
date: 2022-03-28
references: [https://werkzeug.palletsprojects.com/page/changes/]
reproduce:
  python: "3.9"
  as_of: 2022-03-30
  with: [setuptools]
  probe: import dash
  fails: [[dash==2.3.0, werkzeug==2.1.0]]
  passes: [[dash==2.3.1, werkzeug==2.1.0], [dash==2.3.0, werkzeug==2.0.3]]
verified: {date: 2027-01-02, digest: "71c52b81b8bb2aae"}
