title: easy-thumbnails from 2.8.1 and before 2.10 imports django.core.files.storage.get_storage_class, which Django 5.1 removed
when: {easy-thumbnails: ">=2.8.1,<2.10", django: ">=5.1"}
breaks: main
uses: [easy_thumbnails, "~easy_thumbnails"]
symptom: "ImportError: cannot import name 'get_storage_class' from 'django.core.files.storage'"
date: 2024-08-07
references:
  - https://github.com/SmileyChris/easy-thumbnails/issues/641
  - https://docs.djangoproject.com/en/5.1/releases/5.1/
reproduce:
  python: "3.11"
  as_of: 2024-08-09
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "easy_thumbnails"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import easy_thumbnails.files
  fails:
    - [easy-thumbnails==2.8.5, django==5.1]
    - [easy-thumbnails==2.9, django==5.1]
    - [easy-thumbnails==2.8.1, django==5.1]
  passes:
    - [easy-thumbnails==2.10, django==5.1, as_of==2024-09-14]
    - [easy-thumbnails==2.8]
    - [easy-thumbnails==2.8.5, django==5.0.14, as_of==2025-04-04]
verified: {date: 2027-01-02, digest: "3d5d0c3713bceb03"}
