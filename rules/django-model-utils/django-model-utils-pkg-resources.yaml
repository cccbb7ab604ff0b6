title: django-model-utils from 4.1 and before 4.4 imports pkg_resources, which setuptools 82 removed
when: {django-model-utils: ">=4.1,<4.4", setuptools: [absent, ">=82"]}
breaks: import
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references:
  - https://setuptools.pypa.io/en/stable/history.html#v82-0-0
  - https://github.com/jazzband/django-model-utils/commit/b76c6c497b42
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import model_utils
  fails:
    - [django-model-utils==4.2.0, setuptools==82.0.0]
    - [django-model-utils==4.3.1, setuptools==82.0.0]
    - [django-model-utils==4.1.0, setuptools==82.0.0]
    - [django-model-utils==4.2.0, no setuptools]
  passes:
    - [django-model-utils==4.4.0, setuptools==82.0.0]
    - [django-model-utils==4.0.0, setuptools==82.0.0]
    - [django-model-utils==4.2.0, setuptools==81.0.0]
verified: {date: 2027-01-02, digest: "c41c7461387420d0"}
