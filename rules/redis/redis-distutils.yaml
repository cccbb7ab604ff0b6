title: redis before 4.1 imports distutils, which Python 3.12 removed and only setuptools supplies
when: {redis: "<4.1", setuptools: absent, python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'distutils'"
date: 2023-10-02
references: [https://docs.python.org/3/whatsnew/3.12.html#removed, https://github.com/redis/redis-py/releases]
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import redis
  fails: [[redis==3.5.3, no setuptools], [redis==4.0.2, no setuptools]]
  passes:
    - [redis==4.1.0, no setuptools]
    - [redis==3.5.3, no setuptools, python==3.11]
    - [redis==3.5.3, setuptools==75.1.0, as_of==2024-09-18]
verified: {date: 2027-01-02, digest: "4144873e20f48bc2"}
