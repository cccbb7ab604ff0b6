title: pytesseract before 0.3.11 imports pkgutil.find_loader, which Python 3.14 removed
when: {pytesseract: "<0.3.11", python: ">=3.14"}
breaks: import
symptom: "cannot import name 'find_loader' from 'pkgutil'"
date: 2025-10-07
references: [https://docs.python.org/3/whatsnew/3.14.html]
reproduce:
  python: "3.14"
  as_of: 2025-11-01
  probe: import pytesseract
  fails: [[pytesseract==0.3.10]]
  passes: [[pytesseract==0.3.13], [pytesseract==0.3.10, python==3.13]]
verified: {date: 2027-01-02, digest: "eac724fc7646639a"}
