title: django-redis before 4.12.1 imports django.utils.encoding.smart_text, which Django 4 removed
when: {django-redis: "<4.12.1", django: ">=4"}
breaks: main
uses: [django_redis, "~django_redis"]
symptom: "ImportError: cannot import name 'smart_text' from 'django.utils.encoding'"
date: 2021-12-07
references: [https://docs.djangoproject.com/en/4.0/releases/4.0/#features-removed-in-4-0]
reproduce:
  python: "3.9"
  as_of: 2021-12-09
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import django_redis.client
  fails: [[django-redis==4.11.0, django==4.0]]
  passes: [[django-redis==4.12.1, django==4.0], [django-redis==4.11.0, django==3.2.25, as_of==2024-03-06]]
verified: {date: 2027-01-02, digest: "7152e1e46f4d5414"}
