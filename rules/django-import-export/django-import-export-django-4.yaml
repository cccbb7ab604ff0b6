title: django-import-export before 2.4 imports django.conf.urls.url, which Django 4 removed
when: {django-import-export: "<2.4", django: ">=4"}
breaks: main
uses: [import_export]
symptom: "ImportError: cannot import name 'url' from 'django.conf.urls'"
date: 2021-12-07
references: [https://docs.djangoproject.com/en/4.0/releases/4.0/#features-removed-in-4-0]
reproduce:
  python: "3.9"
  as_of: 2021-12-09
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "django.contrib.admin"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import import_export.admin
  fails: [[django-import-export==2.0.2, django==4.0], [django-import-export==2.3.0, django==4.0]]
  passes: [[django-import-export==2.4.0, django==4.0], [django-import-export==2.0.2, django==3.2.25, as_of==2024-03-06]]
verified: {date: 2027-01-02, digest: "07a935c316dd7bfe"}
