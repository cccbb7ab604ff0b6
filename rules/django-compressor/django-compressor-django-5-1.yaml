title: django-compressor before 4.5 imports get_storage_class, which Django 5.1 removed
when: {django-compressor: "<4.5", django: ">=5.1"}
breaks: main
uses: [compressor, "~compressor"]
symptom: "ImportError: cannot import name 'get_storage_class' from 'django.core.files.storage'"
date: 2024-08-07
references: [https://docs.djangoproject.com/en/5.1/releases/5.1/#features-removed-in-5-1]
reproduce:
  python: "3.12"
  as_of: 2024-08-09
  probe: |
    from django.conf import settings
    settings.configure(STATIC_URL="/static/", STATIC_ROOT="static")
    import compressor.storage
  fails: [[django-compressor==4.4, django==5.1]]
  passes: [[django-compressor==4.5, django==5.1], [django-compressor==4.4, django==5.0.14, as_of==2025-04-04]]
verified: {date: 2027-01-02, digest: "d1e21e7042953a66"}
