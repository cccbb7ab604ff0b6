title: django-unixtimestampfield before 1.0 uses timezone.utc, which Django 5.0 removed
when: {django-unixtimestampfield: "<1", django: ">=5"}
breaks: main
uses: ["unixtimestampfield"]
symptom: "AttributeError: module 'django.utils.timezone' has no attribute 'utc'"
date: 2023-12-04
references: [https://github.com/myyang/django-unixtimestampfield/issues/8]
reproduce:
  python: "3.11"
  as_of: 2026-12-01
  with: [six]
  probe: |
    import django
    from django.conf import settings
    settings.configure(USE_TZ=True)
    django.setup()
    from unixtimestampfield.fields import UnixTimeStampField
    assert UnixTimeStampField().to_python(86400.0).year == 1970
  fails:
    - [django-unixtimestampfield==0.5.0, django==5.0]
  passes:
    - [django-unixtimestampfield==1.0.3, django==5.2]
    - [django-unixtimestampfield==0.5.0, django==4.2.8]
verified: {date: 2027-01-02, digest: "4b537c24d6331e89"}
