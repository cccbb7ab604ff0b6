title: drf-yasg before 1.21.4 uses rest_framework.serializers.NullBooleanField, which Django REST framework 3.14 removed
when: {drf-yasg: "<1.21.4", djangorestframework: ">=3.14"}
breaks: main
uses: [drf_yasg]
symptom: "AttributeError: module 'rest_framework.serializers' has no attribute 'NullBooleanField'"
date: 2022-09-22
references: [https://github.com/tfranzel/drf-spectacular/commit/98b4b99d9579]
reproduce:
  python: "3.10"
  as_of: 2022-09-24
  with: [setuptools<80, django<4.2]
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import drf_yasg.inspectors.field
  fails: [[drf-yasg==1.21.3, djangorestframework==3.14.0]]
  passes:
    - [drf-yasg==1.21.4, djangorestframework==3.14.0, as_of==2022-09-28]
    - [drf-yasg==1.21.3, djangorestframework==3.13.1]
verified: {date: 2027-01-02, digest: "695c38599bae25af"}
