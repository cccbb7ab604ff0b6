title: django-multiselectfield before 0.1.13 calls _get_flatchoices, which Django 5 removed
when: {django-multiselectfield: "<0.1.13", django: ">=5"}
breaks: main
uses: [multiselectfield]
symptom: "AttributeError: 'super' object has no attribute '_get_flatchoices'"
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
    from multiselectfield import MultiSelectField
    MultiSelectField(choices=[("a", "A")], max_length=9).flatchoices
  fails: [[django-multiselectfield==0.1.12, django==5.0]]
  passes:
    - [django-multiselectfield==0.1.13, django==5.0, as_of==2024-07-03]
    - [django-multiselectfield==0.1.12, django==4.2.30, as_of==2026-04-09]
verified: {date: 2027-01-02, digest: "f600e1f6c9c453f0"}
