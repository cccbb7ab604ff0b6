title: Django before 5.2 copies template contexts in a way that Python 3.14 broke, so the admin's pages fail
when: {django: "<5.2", python: ">=3.14"}
breaks: feature
uses: [django.contrib.admin, django.test, django.template.Context]
symptom: "AttributeError: 'super' object has no attribute 'dicts'"
date: 2025-10-07
references: [https://docs.python.org/3/whatsnew/3.14.html, https://docs.djangoproject.com/en/stable/releases/]
reproduce:
  python: "3.14"
  as_of: 2025-10-09
  probe: |
    import copy
    from django.template import Context
    copy.copy(Context())
  fails: [[django==5.1.4], [django==5.1.15, as_of==2025-12-04]]
  passes: [[django==5.2], [django==5.1.4, python==3.13]]
verified: {date: 2027-01-02, digest: "0473a1cda8ae4fbc"}
