title: django-cors-headers before 3.3 passes providing_args, which Django 4 removed
when: {django-cors-headers: "<3.3", django: ">=4"}
breaks: main
uses: [corsheaders, "~corsheaders"]
symptom: "TypeError: ...__init__() got an unexpected keyword argument 'providing_args'"
date: 2021-12-07
references:
  - https://docs.djangoproject.com/en/4.0/releases/4.0/#features-removed-in-4-0
  - https://github.com/adamchainz/django-cors-headers/blob/main/CHANGELOG.rst
reproduce:
  python: "3.10"
  as_of: 2021-12-09
  probe: import corsheaders.signals
  fails: [[django-cors-headers==3.2.1, django==4.0]]
  passes: [[django-cors-headers==3.3.0, django==4.0], [django-cors-headers==3.2.1, django==3.2.25, as_of==2024-03-06]]
verified: {date: 2027-01-02, digest: "4f58667c4ec426fb"}
