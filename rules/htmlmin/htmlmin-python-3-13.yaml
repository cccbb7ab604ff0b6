title: Building htmlmin imports cgi, which Python 3.13 removed
when: {htmlmin: "*", python: ">=3.13"}
breaks: install
symptom: "ModuleNotFoundError: No module named 'cgi'"
date: 2024-10-07
references: [https://github.com/mankyd/htmlmin/issues/66]
advice: The fork htmlmin2 installs the same module.
reproduce:
  python: "3.13"
  as_of: 2024-11-01
  fails:
    - [htmlmin==0.1.12]
  passes:
    - [htmlmin==0.1.12, python==3.12]
verified: {date: 2027-01-02, digest: "ba0984fe0c74c74b"}
