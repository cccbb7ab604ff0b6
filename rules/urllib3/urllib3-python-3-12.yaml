title: urllib3 before 1.26.5 vendors a six whose importer Python 3.12 ignores
when: {urllib3: "<1.26.5", python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'urllib3.packages.six.moves'"
date: 2023-10-02
references:
  - https://docs.python.org/3/whatsnew/3.12.html#removed
  - https://github.com/urllib3/urllib3/blob/main/CHANGES.rst
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import urllib3
  fails: [[urllib3==1.26.4]]
  passes: [[urllib3==1.26.5], [urllib3==1.26.4, python==3.11]]
verified: {date: 2027-01-02, digest: "679fb3f2ce06b165"}
