title: Django REST framework before 3.18 imports cc_delim_re, which Django 6.1 removed
when: {djangorestframework: "<3.18", django: ">=6.1"}
breaks: main
uses: [rest_framework]
symptom: "ImportError: cannot import name 'cc_delim_re' from 'django.utils.cache'"
date: 2026-08-05
references: [https://github.com/encode/django-rest-framework/pull/9978]
reproduce:
  python: "3.12"
  as_of: 2026-08-07
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import rest_framework.views
  fails: [[djangorestframework==3.17.1, django==6.1], [djangorestframework==3.17.2, django==6.1]]
  passes:
    - [djangorestframework==3.18.0, django==6.1, as_of==2026-08-09]
    - [djangorestframework==3.17.1, django==6.0.11, as_of==2026-12-04]
verified: {date: 2027-01-02, digest: "26336ffb36757c0a"}
