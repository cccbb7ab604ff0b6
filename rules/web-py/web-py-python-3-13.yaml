title: Building web.py 0.62 imports cgi, which Python 3.13 removed
when: {web-py: "==0.62", python: ">=3.13"}
breaks: install
symptom: "ModuleNotFoundError: No module named 'cgi'"
date: 2024-10-07
references: [https://github.com/webpy/webpy/issues/820]
reproduce:
  python: "3.13"
  as_of: 2026-01-30
  fails:
    - [web-py==0.62]
  passes:
    - [web-py==0.62, python==3.12]
verified: {date: 2027-01-02, digest: "82312c27a6453c6d"}
