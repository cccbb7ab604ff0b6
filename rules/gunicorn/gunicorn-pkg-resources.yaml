title: Gunicorn before 21.0 imports pkg_resources, which setuptools 82 removed
when: {gunicorn: "<21", setuptools: [absent, ">=82"]}
breaks: main
uses: [gunicorn]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0, https://gunicorn.org/news/]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  probe: import gunicorn.app.wsgiapp
  fails: [[gunicorn==20.1.0, setuptools==82.0.0], [gunicorn==20.1.0, no setuptools]]
  passes: [[gunicorn==21.0.0, setuptools==82.0.0], [gunicorn==20.1.0, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "0f7b108e62762c5a"}
