title: The fields of django-summernote pass styles to clean, which Bleach 5 removed
when: {django-summernote: ">=0.8.20", bleach: ">=5"}
breaks: feature
uses: [django_summernote.fields]
symptom: "clean() got an unexpected keyword argument 'styles'"
date: 2022-04-07
references: [https://github.com/lqez/django-summernote/issues/477]
reproduce:
  python: "3.10"
  as_of: 2022-07-01
  probe: |
    import django
    from django.conf import settings
    settings.configure(INSTALLED_APPS=["django_summernote"])
    django.setup()
    from django_summernote.fields import SummernoteTextField
    SummernoteTextField().to_python("<p>text</p>")
  fails:
    - [django-summernote==0.8.20.0, bleach==5.0.1]
  passes:
    - [django-summernote==0.8.11.6, bleach==5.0.1]
    - [django-summernote==0.8.20.0, bleach==4.1.0]
verified: {date: 2027-01-02, digest: "f6429d2a6d5334d3"}
