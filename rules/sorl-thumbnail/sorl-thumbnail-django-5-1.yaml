title: sorl-thumbnail before 12.10 reads the setting DEFAULT_FILE_STORAGE, which Django 5.1 removed
when: {sorl-thumbnail: "<12.10", django: ">=5.1"}
breaks: main
uses: [sorl.thumbnail, "~sorl.thumbnail"]
symptom: "AttributeError: module 'django.conf.global_settings' has no attribute 'DEFAULT_FILE_STORAGE'"
date: 2024-08-07
references: [https://docs.djangoproject.com/en/5.1/releases/5.1/]
reproduce:
  python: "3.11"
  as_of: 2024-08-09
  with: [pillow, setuptools<80]
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "sorl.thumbnail"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    from sorl.thumbnail import default
    default.storage.exists("a")
  fails: [[sorl-thumbnail==12.9.0, django==5.1]]
  passes: [[sorl-thumbnail==12.10.0, django==5.1], [sorl-thumbnail==12.9.0, django==5.0.14, as_of==2025-04-04]]
verified: {date: 2027-01-02, digest: "b151aa4f424caec7"}
