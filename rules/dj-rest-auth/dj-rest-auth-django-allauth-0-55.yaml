title: The registration of dj-rest-auth before 5 imports email_address_exists, which django-allauth 0.55 removed
when: {dj-rest-auth: "<5", django-allauth: ">=0.55"}
breaks: feature
uses: [dj_rest_auth.registration, "~dj_rest_auth.registration"]
symptom: "cannot import name 'email_address_exists' from 'allauth.utils'"
date: 2023-08-22
references: [https://github.com/iMerica/dj-rest-auth/pull/539]
reproduce:
  python: "3.11"
  as_of: 2023-08-25
  probe: |
    import django
    from django.conf import settings
    apps = "django.contrib.auth django.contrib.contenttypes django.contrib.sites rest_framework.authtoken allauth allauth.account allauth.socialaccount"
    settings.configure(INSTALLED_APPS=apps.split(), SECRET_KEY="k", MIDDLEWARE=["allauth.account.middleware.AccountMiddleware"])
    django.setup()
    import dj_rest_auth.registration.serializers
  fails:
    - [dj-rest-auth==2.1.4, django-allauth==0.55.0]
    - [dj-rest-auth==4.0.1, django-allauth==0.55.0]
    - [dj-rest-auth==4.0.1, django-allauth==0.61.0, as_of==2024-02-07]
  passes:
    - [dj-rest-auth==5.0.0, django-allauth==0.55.0, as_of==2023-09-11]
    - [dj-rest-auth==4.0.1, django-allauth==0.54.0]
verified: {date: 2027-01-02, digest: "8600d19f6c24bd0c"}
