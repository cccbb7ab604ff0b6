title: drf-yasg before 1.21.8 imports pkg_resources, which setuptools 82 removed
when: {drf-yasg: "<1.21.8", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references:
  - https://setuptools.pypa.io/en/stable/history.html#v82-0-0
  - https://drf-yasg.readthedocs.io/en/stable/changelog.html
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import drf_yasg
  fails:
    - [drf-yasg==1.21.6, setuptools==82.0.0]
    - [drf-yasg==1.21.7, setuptools==82.0.0]
    - [drf-yasg==1.21.6, no setuptools]
  passes: [[drf-yasg==1.21.8, setuptools==82.0.0], [drf-yasg==1.21.6, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "e105af01757e3348"}
