title: django-polymorphic before 4.0 imports pkg_resources, which setuptools 82 removed
when: {django-polymorphic: "<4", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import polymorphic
  fails: [[django-polymorphic==3.1.0, setuptools==82.0.0], [django-polymorphic==3.1.0, no setuptools]]
  passes: [[django-polymorphic==4.0.0, setuptools==82.0.0], [django-polymorphic==3.1.0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "e5f35ab89009c3a6"}
