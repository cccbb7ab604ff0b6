title: django-silk before 5.1 imports django.core.files.storage.get_storage_class, which Django 5.1 removed
when: {django-silk: "<5.1", django: ">=5.1"}
breaks: main
uses: [silk, "~silk"]
symptom: "ImportError: cannot import name 'get_storage_class' from 'django.core.files.storage'"
date: 2024-08-07
references: [https://docs.djangoproject.com/en/5.1/releases/5.1/]
reproduce:
  python: "3.11"
  as_of: 2024-08-09
  with: [setuptools<80]
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "silk"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
  fails: [[django-silk==5.0.4, django==5.1]]
  passes: [[django-silk==5.1.0, django==5.1], [django-silk==5.0.4, django==5.0.14, as_of==2025-04-04]]
verified: {date: 2027-01-02, digest: "8a3539e98545b914"}
