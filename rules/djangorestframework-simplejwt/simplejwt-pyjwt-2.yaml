title: Simple JWT before 4.6 decodes the token that PyJWT 2 already returns as text
when: {djangorestframework-simplejwt: "<4.6", pyjwt: ">=2"}
breaks: main
uses: [rest_framework_simplejwt, "~rest_framework_simplejwt"]
symptom: "AttributeError: 'str' object has no attribute 'decode'"
date: 2020-12-22
references: [https://github.com/jazzband/djangorestframework-simplejwt/issues/350]
reproduce:
  python: "3.9"
  as_of: 2020-12-24
  with: [setuptools]
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "rest_framework"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    from rest_framework_simplejwt.tokens import AccessToken
    str(AccessToken())
  fails: [[djangorestframework-simplejwt==4.5.0, pyjwt==2.0.0]]
  passes: [[djangorestframework-simplejwt==4.6.0, pyjwt==2.0.0], [djangorestframework-simplejwt==4.5.0, pyjwt==1.7.1]]
verified: {date: 2027-01-02, digest: "497c7547e9420103"}
