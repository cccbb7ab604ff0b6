title: django-jazzmin before 3.0.1 uses the template filter length_is, which Django 5.1 removed
when: {django-jazzmin: "<3.0.1", django: ">=5.1"}
breaks: main
uses: ["~jazzmin"]
symptom: "TemplateSyntaxError: Invalid filter: 'length_is'"
date: 2024-08-07
references:
  - https://docs.djangoproject.com/en/5.1/releases/5.1/
  - https://github.com/farridav/django-jazzmin/commit/15b4ed076a2d
reproduce:
  python: "3.11"
  as_of: 2024-08-09
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "jazzmin", "django.contrib.admin"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    from django.template import Engine
    from django.template.backends.django import get_installed_libraries
    Engine(app_dirs=True, libraries=get_installed_libraries()).get_template("admin/includes/fieldset.html")
  fails: [[django-jazzmin==3.0.0, django==5.1]]
  passes:
    - [django-jazzmin==3.0.1, django==5.1, as_of==2024-10-10]
    - [django-jazzmin==3.0.0, django==5.0.14, as_of==2025-04-04]
verified: {date: 2027-01-02, digest: "974035fe1588fb1f"}
