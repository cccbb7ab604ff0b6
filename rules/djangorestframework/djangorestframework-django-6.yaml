title: Django REST framework before 3.16 registers its format suffix converter for every router, which Django 6 refuses
when: {djangorestframework: "<3.16", django: ">=6"}
breaks: feature
uses: [rest_framework.routers.DefaultRouter, rest_framework.urlpatterns]
symptom: "ValueError: Converter 'drf_format_suffix' is already registered."
date: 2025-12-03
references: [https://github.com/encode/django-rest-framework/pull/9512]
reproduce:
  python: "3.12"
  as_of: 2025-12-05
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    from django.urls import path
    from rest_framework.urlpatterns import format_suffix_patterns
    for _ in range(2):
        format_suffix_patterns([path("a/", print)])
  fails: [[djangorestframework==3.14.0, django==6.0], [djangorestframework==3.15.2, django==6.0]]
  passes: [[djangorestframework==3.16.0, django==6.0], [djangorestframework==3.14.0, django==5.2.20, as_of==2026-12-04]]
verified: {date: 2027-01-02, digest: "ae208b1c5b7a42d3"}
