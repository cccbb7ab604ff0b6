title: django-cryptography imports django.utils.baseconv, which Django 5 removed
when: {django-cryptography: "*", django: ">=5"}
breaks: main
uses: [django_cryptography]
symptom: "ImportError: cannot import name 'baseconv' from 'django.utils'"
date: 2023-12-04
references: [https://docs.djangoproject.com/en/5.0/releases/5.0/#features-removed-in-5-0]
reproduce:
  python: "3.11"
  as_of: 2023-12-06
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import django_cryptography.fields
  fails: [[django-cryptography==1.1, django==5.0]]
  passes: [[django-cryptography==1.1, django==4.2.30, as_of==2026-04-09]]
verified: {date: 2027-01-02, digest: "02520e1b391f9c0b"}
