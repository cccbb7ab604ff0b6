title: django-money before 3.5.4 replaces an admin function with one that lacks the avoid_link argument of Django 5.2
when: {django-money: "<3.5.4", django: ">=5.2"}
breaks: main
uses: [djmoney, "~djmoney"]
symptom: "display_for_field() got an unexpected keyword argument 'avoid_link'"
date: 2025-04-02
references: [https://github.com/django-money/django-money/issues/790]
reproduce:
  python: "3.12"
  as_of: 2025-04-03
  probe: |
    import django
    from django.conf import settings
    apps = ["django.contrib.admin", "django.contrib.auth", "django.contrib.contenttypes", "djmoney"]
    settings.configure(INSTALLED_APPS=apps)
    django.setup()
    from types import SimpleNamespace
    from django.contrib import admin
    from django.contrib.admin.templatetags.admin_list import items_for_result
    from django.contrib.auth.models import Group
    page = SimpleNamespace(list_display=["name"], list_display_links=None, model_admin=admin.site._registry[Group], lookup_opts=Group._meta)
    list(items_for_result(page, Group(name="staff"), None))
  fails:
    - [django-money==1.3.1, django==5.2]
    - [django-money==3.5.3, django==5.2]
    - [django-money==3.5.3, django==6.1.4, as_of==2026-12-02]
  passes:
    - [django-money==3.5.4, django==5.2, as_of==2025-04-17]
    - [django-money==3.5.3, django==5.1.15, as_of==2025-12-02]
verified: {date: 2027-01-02, digest: "dcd6f524ae272560"}
