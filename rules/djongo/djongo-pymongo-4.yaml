title: Djongo before 1.3.7 tests a database for truth when it closes, which PyMongo 4 forbids
when: {djongo: "<1.3.7", pymongo: ">=4"}
breaks: main
uses: ["~djongo"]
symptom: "NotImplementedError: Database objects do not implement truth value testing"
date: 2021-11-29
references: [https://github.com/doableware/djongo/issues/585]
reproduce:
  python: "3.9"
  as_of: 2023-01-01
  with: [django<4, pytz]
  probe: |
    import django
    from django.conf import settings
    settings.configure(DATABASES={"default": {"ENGINE": "djongo", "NAME": "db", "CLIENT": {"host": "mongodb://%2Fnonexistent%2Fm.sock"}}})
    django.setup()
    from django.db import connection
    connection.connect()
    connection.close()
  fails:
    - [djongo==1.3.3, pymongo==4.0]
    - [djongo==1.3.6, pymongo==4.0]
    - [djongo==1.3.6, pymongo==4.18.3, as_of==2026-10-08]
  passes:
    - [djongo==1.3.6, pymongo==3.13.0]
    - [djongo==1.3.7, as_of==2024-11-12]
verified: {date: 2027-01-02, digest: "da984b8de7e83f9a"}
