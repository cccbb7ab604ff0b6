title: django-countries before 7.6 imports pkg_resources, which setuptools 82 removed
when: {django-countries: "<7.6", setuptools: [absent, ">=82"]}
breaks: main
uses: [django_countries, "~django_countries"]
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2026-02-10
  with: [django<5]
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import django_countries.fields
  fails:
    - [django-countries==7.4.2, setuptools==82.0.0]
    - [django-countries==7.5.1, setuptools==82.0.0]
    - [django-countries==7.4.2, no setuptools]
  passes: [[django-countries==7.6, setuptools==82.0.0], [django-countries==7.4.2, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "167418f1a8a3bcef"}
