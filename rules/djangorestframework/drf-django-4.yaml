title: Django REST framework before 3.13 imports pytz without requiring it, and Django 4 no longer installs it
when: {djangorestframework: "<3.13", pytz: absent}
breaks: main
uses: [rest_framework]
symptom: "ModuleNotFoundError: No module named 'pytz'"
date: 2021-12-07
references:
  - https://docs.djangoproject.com/en/4.0/releases/4.0/#features-removed-in-4-0
  - https://www.django-rest-framework.org/community/release-notes/
reproduce:
  python: "3.10"
  as_of: 2021-12-20
  with: [django==4.0]
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import rest_framework.serializers
  fails: [[djangorestframework==3.12.4]]
  passes: [[djangorestframework==3.13.0], [djangorestframework==3.12.4, pytz==2021.3]]
verified: {date: 2027-01-02, digest: "25f34c919c4672e4"}
