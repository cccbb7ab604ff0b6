title: django-rest-auth imports django.conf.urls.url and ugettext_lazy, which Django 4 removed
when: {django-rest-auth: "*", django: ">=4"}
breaks: main
uses: [rest_auth, "~rest_auth"]
symptom: "ImportError: cannot import name 'url' from 'django.conf.urls'"
date: 2021-12-07
references: [https://docs.djangoproject.com/en/4.0/releases/4.0/#features-removed-in-4-0]
advice: django-rest-auth is abandoned. Its maintained fork is dj-rest-auth.
reproduce:
  python: "3.10"
  as_of: 2021-12-09
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "rest_framework.authtoken"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import rest_auth.urls
  fails: [[django-rest-auth==0.9.5, django==4.0]]
  passes: [[django-rest-auth==0.9.5, django==3.2.25, as_of==2024-03-06]]
verified: {date: 2027-01-02, digest: "633838dfb9b54c19"}
