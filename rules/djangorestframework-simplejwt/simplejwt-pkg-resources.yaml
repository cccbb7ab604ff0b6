title: Simple JWT before 5.3.1 imports pkg_resources, which setuptools 82 removed
when: {djangorestframework-simplejwt: "<5.3.1", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  probe: import rest_framework_simplejwt
  fails:
    - [djangorestframework-simplejwt==5.3.0, setuptools==82.0.0]
    - [djangorestframework-simplejwt==5.3.0, no setuptools]
  passes:
    - [djangorestframework-simplejwt==5.3.1, setuptools==82.0.0]
    - [djangorestframework-simplejwt==5.3.0, setuptools==81.0.0]
verified: {date: 2027-01-02, digest: "05d358c6a9114fe4"}
