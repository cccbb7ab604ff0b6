title: httpx before 0.23.1 imports cgi, which Python 3.13 removed
when: {httpx: "<0.23.1", python: ">=3.13"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'cgi'"
date: 2024-10-07
references: [https://docs.python.org/3/whatsnew/3.13.html#removed-modules-and-apis]
reproduce:
  python: "3.13"
  as_of: 2024-10-09
  probe: import httpx
  fails: [[httpx==0.23.0]]
  passes: [[httpx==0.23.1], [httpx==0.23.0, python==3.12]]
verified: {date: 2027-01-02, digest: "d884bf21252fa4ff"}
