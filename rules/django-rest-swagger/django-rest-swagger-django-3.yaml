title: The page of django-rest-swagger loads the staticfiles tags, which Django 3 removed
when: {django-rest-swagger: "*", django: ">=3"}
breaks: main
uses: [rest_framework_swagger, "~rest_framework_swagger"]
symptom: "'staticfiles' is not a registered tag library"
date: 2019-12-02
references: [https://github.com/marcgibbons/django-rest-swagger/issues/815]
reproduce:
  python: "3.8"
  as_of: 2019-12-10
  with: [setuptools]
  probe: |
    import django
    from django.conf import settings
    templates = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]
    settings.configure(INSTALLED_APPS=["django.contrib.staticfiles", "rest_framework_swagger"], TEMPLATES=templates, STATIC_URL="/s/")
    django.setup()
    from django.template.loader import select_template
    select_template(["rest_framework_swagger/base.html", "rest_framework_swagger/index.html"])
  fails:
    - [django-rest-swagger==2.2.0, django==3.0]
    - [django-rest-swagger==2.1.2, django==3.0]
  passes:
    - [django-rest-swagger==2.2.0, django==2.2.8]
verified: {date: 2027-01-02, digest: "ec3b4ca8ffd20943"}
