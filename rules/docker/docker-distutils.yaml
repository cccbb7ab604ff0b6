title: docker before 6.0 imports distutils, which Python 3.12 removed and only setuptools supplies
when: {docker: "<6", setuptools: absent, python: ">=3.12"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'distutils'"
date: 2023-10-02
references:
  - https://docs.python.org/3/whatsnew/3.12.html#removed
  - https://docker-py.readthedocs.io/en/stable/change-log.html
reproduce:
  python: "3.12"
  as_of: 2023-10-04
  probe: import docker
  fails: [[docker==5.0.3, no setuptools]]
  passes:
    - [docker==6.0.0, no setuptools]
    - [docker==5.0.3, no setuptools, python==3.11]
    - [docker==5.0.3, setuptools==75.1.0, as_of==2024-09-18]
verified: {date: 2027-01-02, digest: "64aba6321c181bf4"}
