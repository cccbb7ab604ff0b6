title: undetected-chromedriver imports distutils, which Python 3.12 removed and only setuptools supplies
when: {undetected-chromedriver: "*", setuptools: absent, python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'distutils'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed]
reproduce:
  python: "3.12"
  as_of: 2024-02-19
  probe: import undetected_chromedriver
  fails: [[undetected-chromedriver==3.5.5, no setuptools]]
  passes:
    - [undetected-chromedriver==3.5.5, no setuptools, python==3.11]
    - [undetected-chromedriver==3.5.5, setuptools==75.1.0, as_of==2024-09-18]
verified: {date: 2027-01-02, digest: "06efbadd10468f6d"}
