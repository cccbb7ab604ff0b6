title: The router of Werkzeug before 2.3.5 builds ast.Str nodes, which Python 3.14 removed
when: {werkzeug: "<2.3.5", python: ">=3.14"}
breaks: main
uses: [werkzeug.routing, flask.Flask]
symptom: "AttributeError: module 'ast' has no attribute 'Str'"
date: 2025-10-07
references: [https://docs.python.org/3/whatsnew/3.14.html, https://werkzeug.palletsprojects.com/page/changes/]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: |
    from werkzeug.routing import Map, Rule
    Map([Rule("/", endpoint="home")])
  fails: [[werkzeug==2.3.4]]
  passes: [[werkzeug==2.3.5], [werkzeug==2.3.4, python==3.13]]
verified: {date: 2027-01-02, digest: "de5ce01f0f82de6e"}
