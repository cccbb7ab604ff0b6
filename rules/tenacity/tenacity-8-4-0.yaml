title: tenacity 8.4 was published without its asyncio subpackage
when: {tenacity: "==8.4.0"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'tenacity.asyncio'"
date: 2024-06-17
references: [https://github.com/jd/tenacity/issues/471]
reproduce:
  python: "3.11"
  as_of: 2024-06-19
  probe: import tenacity
  fails: [[tenacity==8.4.0]]
  passes: [[tenacity==8.4.1], [tenacity==8.3.0]]
verified: {date: 2027-01-02, digest: "527b60051337de28"}
