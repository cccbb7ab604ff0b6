title: Django 4.2 needs mysqlclient 1.4.3, and PyMySQL before 1.1 poses as an older one
when: {django: ">=4.2", pymysql: "<1.1"}
breaks: feature
uses: [pymysql.install_as_MySQLdb]
symptom: "ImproperlyConfigured: mysqlclient 1.4.3 or newer is required; you have"
date: 2023-04-03
references: [https://github.com/PyMySQL/PyMySQL/issues/1100]
reproduce:
  python: "3.11"
  as_of: 2023-04-04
  probe: |
    import pymysql
    pymysql.install_as_MySQLdb()
    import django.db.backends.mysql.base
  fails:
    - [django==4.2, pymysql==1.0.3]
    - [django==5.2.20, pymysql==1.0.3, as_of==2026-12-02]
    - [django==4.2, pymysql==0.10.0]
  passes:
    - [django==4.1.13, pymysql==1.0.3, as_of==2023-11-01]
    - [django==4.2, pymysql==1.1.0, as_of==2023-06-26]
verified: {date: 2027-01-02, digest: "be9f7e47e1684cf7"}
