title: django-taggit before 5.0.1 declares index_together, which Django 5.1 removed
when: {django-taggit: "<5.0.1", django: ">=5.1"}
breaks: main
uses: [taggit, "~taggit"]
symptom: "TypeError: 'class Meta' got invalid attribute(s): index_together"
date: 2024-08-07
references: [https://github.com/django/django/pull/19104]
reproduce:
  python: "3.12"
  as_of: 2024-08-10
  probe: |
    import django
    from django.conf import settings
    settings.configure(INSTALLED_APPS=["django.contrib.contenttypes", "taggit"], DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    from django.db import models
    from taggit.managers import TaggableManager
    class Post(models.Model):
        tags = TaggableManager()
        class Meta:
            app_label = "taggit"
    from django.core.management import call_command
    call_command("migrate", verbosity=0)
    str(Post.objects.filter(tags__name="a").query)
  fails:
    - [django-taggit==1.3.0, django==5.1]
    - [django-taggit==4.0.0, django==5.1]
    - [django-taggit==4.0.0, django==6.1.4, as_of==2026-12-02]
  passes:
    - [django-taggit==5.0.1, django==5.1]
    - [django-taggit==4.0.0, django==5.0.14, as_of==2025-04-02]
verified: {date: 2027-01-02, digest: "32aacd2d9e5e3b3a"}
