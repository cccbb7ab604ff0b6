title: django-background-tasks before 1.2.8 depends on django-compat, which cannot be imported with Django 4
when: {django-background-tasks: "<1.2.8", django: ">=4"}
breaks: main
uses: [background_task, "~background_task"]
symptom: "ModuleNotFoundError: No module named 'django.conf.urls.defaults'"
date: 2021-12-07
references: [https://docs.djangoproject.com/en/4.0/releases/4.0/#features-removed-in-4-0]
reproduce:
  python: "3.9"
  as_of: 2021-12-09
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "background_task"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
  fails: [[django-background-tasks==1.2.5, django==4.0]]
  passes:
    - [django-background-tasks==1.2.8, django==4.0, as_of==2024-08-18]
    - [django-background-tasks==1.2.5, django==3.2.25, as_of==2024-03-06]
verified: {date: 2027-01-02, digest: "48dfdb918db000c3"}
