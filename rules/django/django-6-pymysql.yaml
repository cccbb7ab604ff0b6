title: Django 6 needs mysqlclient 2.2.1, and PyMySQL before 1.1.3 poses as an older one
when: {django: ">=6", pymysql: "<1.1.3"}
breaks: feature
uses: [pymysql.install_as_MySQLdb]
symptom: "ImproperlyConfigured: mysqlclient 2.2.1 or newer is required; you have"
date: 2025-12-03
references: [https://github.com/SecObserve/SecObserve/issues/4171]
advice: Setting pymysql.version_info to (2, 2, 1, "final", 0) before Django starts also cures it.
replaces: [django-4-2-pymysql]
reproduce:
  python: "3.12"
  as_of: 2025-12-10
  probe: |
    import pymysql
    pymysql.install_as_MySQLdb()
    import django.db.backends.mysql.base
  fails:
    - [django==6.0, pymysql==1.1.2]
    - [django==6.1.4, pymysql==1.1.2, as_of==2026-12-02]
    - [django==6.0, pymysql==0.10.0]
  passes:
    - [django==5.2.20, pymysql==1.1.2, as_of==2026-12-02]
    - [django==6.0, pymysql==1.1.3, as_of==2026-05-01]
verified: {date: 2027-01-02, digest: "d67dc54cebfe7ffa"}
