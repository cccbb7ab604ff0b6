title: Jinja2 before 2.10.2 imports Mapping from collections, where Python 3.10 no longer has it
when: {jinja2: "<2.10.2", python: ">=3.10"}
breaks: import
symptom: "ImportError: cannot import name 'Mapping' from 'collections'"
date: 2021-10-04
references: [https://docs.python.org/3.10/whatsnew/3.10.html#removed]
reproduce:
  python: "3.10"
  as_of: 2021-10-06
  with: [markupsafe<2.1]
  probe: import jinja2
  fails: [[jinja2==2.10.1]]
  passes: [[jinja2==2.10.2], [jinja2==2.10.1, python==3.9]]
verified: {date: 2027-01-02, digest: "d69e61838f7683f4"}
