title: pytest-freezegun imports distutils, which Python 3.12 removed, so pytest cannot start without setuptools
when: {pytest-freezegun: ">=0.4.2", setuptools: absent, python: ">=3.12"}
breaks: main
uses: [pytest]
symptom: "ModuleNotFoundError: No module named 'distutils'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed]
advice: pytest-freezegun is abandoned. pytest-freezer replaces it.
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import pytest, pytest_freezegun
  fails: [[pytest-freezegun==0.4.2, no setuptools]]
  passes:
    - [pytest-freezegun==0.4.1, no setuptools]
    - [pytest-freezegun==0.4.2, no setuptools, python==3.11]
    - [pytest-freezegun==0.4.2, setuptools==75.1.0, as_of==2024-09-18]
verified: {date: 2027-01-02, digest: "a2b1db31a5b94c66"}
