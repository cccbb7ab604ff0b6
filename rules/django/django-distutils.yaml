title: Django before 3.2.9 imports distutils, which Python 3.12 removed and only setuptools supplies
when: {django: ">1.11.29,<3.2.9", setuptools: absent, python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'distutils'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed, https://docs.djangoproject.com/en/stable/releases/]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import django
  fails:
    - [django==3.2, no setuptools]
    - [django==3.2.8, no setuptools]
    - [django==2.0.1, no setuptools]
  passes:
    - [django==3.2.9, no setuptools]
    - [django==3.2, no setuptools, python==3.11]
    - [django==3.2, setuptools==75.1.0, as_of==2024-09-18]
    - [django==1.11.29, no setuptools]
verified: {date: 2027-01-02, digest: "d03861cc86ac493f"}
