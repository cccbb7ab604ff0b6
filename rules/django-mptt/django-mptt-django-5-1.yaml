title: django-mptt before 0.15 reads Meta.index_together, which Django 5.1 removed
when: {django-mptt: "<0.15", django: ">=5.1"}
breaks: main
uses: [mptt.models]
symptom: "AttributeError: 'Options' object has no attribute 'index_together'"
date: 2024-08-07
references: [https://docs.djangoproject.com/en/5.1/releases/5.1/#features-removed-in-5-1]
reproduce:
  python: "3.12"
  as_of: 2024-08-09
  probe: |
    import django
    from django.conf import settings
    settings.configure(SECRET_KEY="k" * 50, ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, STATIC_URL="/static/",
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", ],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    django.setup()
    from mptt.models import MPTTModel, TreeForeignKey
    class Node(MPTTModel):
        parent = TreeForeignKey("self", django.db.models.CASCADE, null=True)
        class Meta:
            app_label = "auth"
  fails: [[django-mptt==0.14.0, django==5.1]]
  passes: [[django-mptt==0.15.0, django==5.1], [django-mptt==0.14.0, django==5.0.14, as_of==2025-04-04]]
verified: {date: 2027-01-02, digest: "5f4fc61464473bb8"}
