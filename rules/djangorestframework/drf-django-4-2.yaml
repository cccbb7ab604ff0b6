title: Django REST framework before 3.14 imports parse_header, which Django 4.2 removed
when: {djangorestframework: "<3.14", django: ">=4.2"}
breaks: main
uses: [rest_framework]
symptom: "ImportError: cannot import name 'parse_header' from 'django.http.multipartparser'"
date: 2023-04-03
references:
  - https://docs.djangoproject.com/en/stable/releases/
  - https://www.django-rest-framework.org/community/release-notes/
reproduce:
  python: "3.10"
  as_of: 2023-04-05
  with: [pytz]
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import rest_framework.request
  fails: [[djangorestframework==3.13.1, django==4.2]]
  passes: [[djangorestframework==3.14.0, django==4.2], [djangorestframework==3.13.1, django==4.1.13, as_of==2023-11-03]]
verified: {date: 2027-01-02, digest: "a2086dfb38e566ef"}
