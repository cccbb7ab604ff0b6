title: Django Ninja before 1.4.2 registers its own uuid converter, which Django 6 forbids
when: {django-ninja: "<1.4.2", django: ">=6"}
breaks: import
symptom: "ValueError: Converter 'uuid' is already registered."
date: 2025-12-03
references: [https://github.com/vitalik/django-ninja/pull/1453]
reproduce:
  python: "3.12"
  as_of: 2025-12-05
  probe: |
    from django.conf import settings
    settings.configure()
    import ninja
  fails: [[django-ninja==1.3.0, django==6.0], [django-ninja==1.4.1, django==6.0]]
  passes: [[django-ninja==1.4.2, django==6.0], [django-ninja==1.3.0, django==5.2.20, as_of==2026-12-04]]
verified: {date: 2027-01-02, digest: "11cfdd5fac5a8539"}
