title: The choices of django-countries before 7.6 are wrapped by Django 5 in an iterator with no length
when: {django-countries: "<7.6", django: ">=5"}
breaks: main
uses: [django_countries]
symptom: "AttributeError: 'BlankChoiceIterator' object has no attribute '__len__'"
date: 2023-12-04
references: [https://github.com/SmileyChris/django-countries/commit/04662d1e282d]
reproduce:
  python: "3.11"
  as_of: 2023-12-06
  with: [setuptools<80]
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    from django_countries.fields import CountryField
    field = CountryField()
    field.set_attributes_from_name("country")
    field.formfield().widget.render("country", None)
  fails: [[django-countries==7.5.1, django==5.0]]
  passes:
    - [django-countries==7.6, django==5.0, as_of==2024-03-29]
    - [django-countries==7.5.1, django==4.2.30, as_of==2026-04-09]
verified: {date: 2027-01-02, digest: "078d30168971ec0d"}
