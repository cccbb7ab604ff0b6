title: django-notifications-hq declares index_together, which Django 5.1 removed
when: {django-notifications-hq: "*", django: ">=5.1"}
breaks: main
uses: [notifications, "~notifications"]
symptom: "TypeError: 'class Meta' got invalid attribute(s): index_together"
date: 2024-08-07
references: [https://github.com/django-notifications/django-notifications/issues/383]
reproduce:
  python: "3.11"
  as_of: 2024-08-10
  with: [setuptools<80]
  probe: |
    import django
    from django.conf import settings
    settings.configure(INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "notifications"])
    django.setup()
  fails:
    - [django-notifications-hq==1.7.0, django==5.1]
    - [django-notifications-hq==1.8.3, django==5.1]
    - [django-notifications-hq==1.8.3, django==5.2.20, as_of==2026-12-02]
  passes:
    - [django-notifications-hq==1.8.3, django==5.0.14, as_of==2025-04-02]
verified: {date: 2027-01-02, digest: "d07fe40e3e0be9b1"}
