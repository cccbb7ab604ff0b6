title: Choice filters of django-filter before 23.3 call a setter that Django 5 removed
when: {django-filter: "<23.3", django: ">=5"}
breaks: feature
uses:
  - django_filters.ChoiceFilter
  - django_filters.MultipleChoiceFilter
  - django_filters.ModelChoiceFilter
  - django_filters.OrderingFilter
  - "django_filters .ChoiceFilter"
  - "django_filters .MultipleChoiceFilter"
  - "django_filters .ModelChoiceFilter"
symptom: "AttributeError: 'super' object has no attribute '_set_choices'"
date: 2023-12-04
references: [https://github.com/carltongibson/django-filter/issues/1605]
reproduce:
  python: "3.11"
  as_of: 2023-12-06
  probe: |
    from django.conf import settings
    settings.configure(USE_I18N=False)
    import django_filters
    django_filters.ChoiceFilter(choices=[("a", "A")], label="Kind").field
  fails: [[django-filter==23.2, django==5.0]]
  passes: [[django-filter==23.3, django==5.0], [django-filter==23.2, django==4.2.30, as_of==2026-04-09]]
verified: {date: 2027-01-02, digest: "350a84ea1fcb1d86"}
