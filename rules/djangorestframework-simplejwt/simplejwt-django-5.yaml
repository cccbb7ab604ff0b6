title: Simple JWT before 5.2.1 imports django.utils.timezone.utc, which Django 5 removed
when: {djangorestframework-simplejwt: "<5.2.1", django: ">=5"}
breaks: main
uses: [rest_framework_simplejwt, "~rest_framework_simplejwt"]
symptom: "ImportError: cannot import name 'utc' from 'django.utils.timezone'"
date: 2023-12-04
references: [https://docs.djangoproject.com/en/5.0/releases/5.0/#features-removed-in-5-0]
reproduce:
  python: "3.11"
  as_of: 2023-12-06
  with: [setuptools<80]
  probe: import rest_framework_simplejwt.utils
  fails: [[djangorestframework-simplejwt==5.2.0, django==5.0]]
  passes:
    - [djangorestframework-simplejwt==5.2.1, django==5.0]
    - [djangorestframework-simplejwt==5.2.0, django==4.2.30, as_of==2026-04-09]
verified: {date: 2027-01-02, digest: "16120c5c37651770"}
