title: marshmallow before 3.15 imports distutils, which Python 3.12 removed and only setuptools supplies
when: {marshmallow: "<3.15", setuptools: absent, python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'distutils'"
date: 2023-10-02
references:
  - https://docs.python.org/3/whatsnew/3.12.html#removed
  - https://marshmallow.readthedocs.io/en/latest/changelog.html
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import marshmallow
  fails: [[marshmallow==3.14.1, no setuptools]]
  passes:
    - [marshmallow==3.15.0, no setuptools]
    - [marshmallow==3.14.1, no setuptools, python==3.11]
    - [marshmallow==3.14.1, setuptools==75.1.0, as_of==2024-09-18]
verified: {date: 2027-01-02, digest: "1dc6ad75bd24af06"}
