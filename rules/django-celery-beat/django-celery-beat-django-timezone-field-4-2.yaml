title: django-celery-beat 2.2 reads default_choices, which django-timezone-field 4.2.0 lacks
when: {django-celery-beat: ">=2.2,<2.3", django-timezone-field: "==4.2.0"}
breaks: main
uses: ["django_celery_beat", "~django_celery_beat"]
symptom: "AttributeError: type object 'TimeZoneField' has no attribute 'default_choices'"
date: 2021-07-07
references: [https://github.com/mfogel/django-timezone-field/issues/76]
fixes: [["django-timezone-field>=4.2.1"], ["django-celery-beat>=2.3"]]
reproduce:
  python: "3.8"
  as_of: 2022-06-10
  with: [django==3.2.13]
  probe: |
    import django
    from celery import Celery
    from django.conf import settings
    settings.configure(INSTALLED_APPS=["django_celery_beat"], CELERY_TIMEZONE="Europe/Paris")
    Celery("shop").config_from_object("django.conf:settings", namespace="CELERY")
    django.setup()
    from django_celery_beat.models import CrontabSchedule
    assert str(CrontabSchedule().timezone) == "Europe/Paris"
  fails:
    - [django-celery-beat==2.2.0, django-timezone-field==4.2]
    - [django-celery-beat==2.2.1, django-timezone-field==4.2]
  passes:
    - [django-celery-beat==2.3.0]
    - [django-celery-beat==2.1.0, django-timezone-field==4.0]
    - [django-celery-beat==2.2.1, django-timezone-field==4.2.1]
    - [django-celery-beat==2.2.1, django-timezone-field==4.1.2]
verified: {date: 2027-01-02, digest: "300e582724fe86c3"}
