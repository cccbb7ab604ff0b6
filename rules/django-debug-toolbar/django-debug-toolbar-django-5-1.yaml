title: django-debug-toolbar before 4.1 imports get_storage_class, which Django 5.1 removed
when: {django-debug-toolbar: "<4.1", django: ">=5.1"}
breaks: main
uses: [debug_toolbar, "~debug_toolbar"]
symptom: "ImportError: cannot import name 'get_storage_class' from 'django.core.files.storage'"
date: 2024-08-07
references:
  - https://docs.djangoproject.com/en/5.1/releases/5.1/#features-removed-in-5-1
  - https://django-debug-toolbar.readthedocs.io/en/latest/changes.html
reproduce:
  python: "3.12"
  as_of: 2024-08-09
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "django.contrib.staticfiles"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import debug_toolbar.panels.staticfiles
  fails: [[django-debug-toolbar==3.8.1, django==5.1], [django-debug-toolbar==4.0.0, django==5.1]]
  passes: [[django-debug-toolbar==4.1.0, django==5.1], [django-debug-toolbar==3.8.1, django==5.0.14, as_of==2025-04-04]]
verified: {date: 2027-01-02, digest: "9946bc6bd09d8e9c"}
