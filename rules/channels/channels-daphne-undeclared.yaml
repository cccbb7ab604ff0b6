title: channels.testing imports Daphne, which Channels from 4.0 on no longer requires
when: {channels: ">=4", daphne: absent}
breaks: feature
uses: [channels.testing]
symptom: "ModuleNotFoundError: No module named 'daphne'"
date: 2022-10-15
references: [https://github.com/django/channels/blob/main/docs/releases/4.0.0.rst]
reproduce:
  python: "3.12"
  as_of: 2024-04-05
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    import channels.testing
  fails: [[channels==4.1.0], [channels==4.0.0]]
  passes: [[channels==3.0.5], [channels==4.1.0, daphne==4.1.2, as_of==2024-04-13]]
verified: {date: 2027-01-02, digest: "8cb5ef58b65333e5"}
