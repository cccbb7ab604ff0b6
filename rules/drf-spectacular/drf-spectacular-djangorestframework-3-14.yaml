title: drf-spectacular before 0.24.1 uses rest_framework.serializers.NullBooleanField, which Django REST framework 3.14 removed
when: {drf-spectacular: "<0.24.1", djangorestframework: ">=3.14"}
breaks: main
uses: [drf_spectacular]
symptom: "AttributeError: module 'rest_framework.serializers' has no attribute 'NullBooleanField'"
date: 2022-09-22
references: [https://github.com/tfranzel/drf-spectacular/commit/98b4b99d9579]
reproduce:
  python: "3.10"
  as_of: 2022-09-24
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "rest_framework"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    from rest_framework import serializers
    from drf_spectacular.openapi import AutoSchema
    from drf_spectacular.plumbing import ComponentRegistry
    class Item(serializers.Serializer):
        data = serializers.JSONField()
    schema = AutoSchema()
    schema.registry = ComponentRegistry()
    schema._map_serializer_field(Item().fields["data"], "response")
  fails: [[drf-spectacular==0.24.0, djangorestframework==3.14.0]]
  passes:
    - [drf-spectacular==0.24.1, djangorestframework==3.14.0]
    - [drf-spectacular==0.24.0, djangorestframework==3.13.1]
verified: {date: 2027-01-02, digest: "107ed2cd7edea195"}
