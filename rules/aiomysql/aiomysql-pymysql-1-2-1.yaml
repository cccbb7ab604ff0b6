title: aiomysql imports escape functions that PyMySQL 1.2.1 removed and 1.2.3 restored
when: {aiomysql: "*", pymysql: ">=1.2.1,<1.2.3"}
breaks: import
symptom: "ImportError: cannot import name 'escape_...' from 'pymysql.converters'"
date: 2026-09-17
references: [https://github.com/PyMySQL/PyMySQL/issues/1274]
reproduce:
  python: "3.12"
  as_of: 2027-01-01
  probe: import aiomysql
  fails: [[aiomysql==0.3.2, pymysql==1.2.1], [aiomysql==0.3.2, pymysql==1.2.2]]
  passes: [[aiomysql==0.3.2, pymysql==1.2.3], [aiomysql==0.3.2, pymysql==1.2.0]]
verified: {date: 2027-01-02, digest: "79550629c4011cd9"}
