title: django-widget-tweaks before 1.5 imports pkg_resources, which setuptools 82 removed
when: {django-widget-tweaks: ">=1.4.9,<1.5", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references:
  - https://setuptools.pypa.io/en/stable/history.html#v82-0-0
  - https://github.com/django-commons/django-widget-tweaks/blob/master/CHANGES.rst
reproduce:
  python: "3.12"
  as_of: 2026-02-10
  probe: import widget_tweaks
  fails:
    - [django-widget-tweaks==1.4.12, setuptools==82.0.0]
    - [django-widget-tweaks==1.4.9, setuptools==82.0.0]
    - [django-widget-tweaks==1.4.12, no setuptools]
  passes:
    - [django-widget-tweaks==1.5.0, setuptools==82.0.0]
    - [django-widget-tweaks==1.4.8, setuptools==82.0.0]
    - [django-widget-tweaks==1.4.12, setuptools==81.0.0]
verified: {date: 2027-01-02, digest: "a29b93b6758ad694"}
