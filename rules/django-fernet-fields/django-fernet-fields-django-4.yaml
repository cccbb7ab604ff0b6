title: django-fernet-fields imports django.utils.encoding.force_text, which Django 4 removed
when: {django-fernet-fields: "*", django: ">=4"}
breaks: main
uses: [fernet_fields]
symptom: "ImportError: cannot import name 'force_text' from 'django.utils.encoding'"
date: 2021-12-07
references: [https://docs.djangoproject.com/en/4.0/releases/4.0/#features-removed-in-4-0]
reproduce:
  python: "3.10"
  as_of: 2021-12-09
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import fernet_fields
  fails: [[django-fernet-fields==0.6, django==4.0]]
  passes: [[django-fernet-fields==0.6, django==3.2.25, as_of==2024-03-06]]
verified: {date: 2027-01-02, digest: "cdbc9a3bfe0727b3"}
