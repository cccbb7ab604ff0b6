title: django-rq up to 2.10.2 imports names that RQ 2 removed
when: {django-rq: "<=2.10.2", rq: ">=2"}
breaks: main
uses: [django_rq, "~django_rq"]
symptom: "ImportError: cannot import name '...' from 'rq"
date: 2024-10-28
references: [https://github.com/rq/django-rq/pull/675]
reproduce:
  python: "3.11"
  as_of: 2024-10-29
  probe: |
    import django
    from django.conf import settings
    settings.configure(INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "django_rq"], RQ_QUEUES={"default": {"URL": "redis://127.0.0.1:9"}})
    django.setup()
    import django_rq.management.commands.rqworker
  fails:
    - [django-rq==2.3.0, rq==2.0.0]
    - [django-rq==2.10.2, rq==2.0.0]
    - [django-rq==2.10.2, rq==3.1.0, as_of==2026-12-10]
  passes:
    - [django-rq==3.0.0, rq==2.0.0]
    - [django-rq==2.10.2, rq==1.16.2]
verified: {date: 2027-01-02, digest: "7ca3f1458929855d"}
