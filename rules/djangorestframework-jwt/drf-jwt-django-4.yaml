title: djangorestframework-jwt imports ugettext and smart_text, which Django 4 removed
when: {djangorestframework-jwt: "*", django: ">=4"}
breaks: main
uses: [rest_framework_jwt, "~rest_framework_jwt"]
symptom:
  - "ImportError: cannot import name 'smart_text' from 'django.utils.encoding'"
  - "ImportError: cannot import name 'ugettext' from 'django.utils.translation'"
date: 2021-12-07
references: [https://docs.djangoproject.com/en/4.0/releases/4.0/#features-removed-in-4-0]
advice: djangorestframework-jwt is abandoned. djangorestframework-simplejwt replaces it.
reproduce:
  python: "3.10"
  as_of: 2021-12-09
  with: [djangorestframework]
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import rest_framework_jwt.authentication
  fails: [[djangorestframework-jwt==1.11.0, django==4.0]]
  passes: [[djangorestframework-jwt==1.11.0, django==3.2.25, as_of==2024-03-06]]
verified: {date: 2027-01-02, digest: "4d8c9be57f09b543"}
