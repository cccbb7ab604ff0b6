title: SQLAlchemy 2.1 loads psycopg 3 for a plain postgresql:// URL, although only psycopg2 is installed
when: {sqlalchemy: ">=2.1", psycopg2-binary | psycopg2: "*", psycopg: absent}
breaks: feature
uses: ["~postgresql://"]
symptom: "ModuleNotFoundError: No module named 'psycopg'"
date: 2026-09-24
references: [https://docs.sqlalchemy.org/latest/changelog/index.html]
advice: Name the driver in the URL, as postgresql+psycopg2://.
fixes: [["sqlalchemy<2.1"], ["psycopg[binary]"]]
reproduce:
  python: "3.12"
  as_of: 2026-10-01
  probe: |
    import sqlalchemy
    sqlalchemy.create_engine("postgresql://db.invalid/shop")  # never connected
  fails: [[sqlalchemy==2.1.0, psycopg2-binary==2.9.10], [sqlalchemy==2.1.10, psycopg2-binary==2.9.10]]
  passes:
    - [sqlalchemy==2.0.44, psycopg2-binary==2.9.10]
    - [sqlalchemy==2.1.0, psycopg2-binary==2.9.10, psycopg==3.2.10, psycopg-binary==3.2.10]
verified: {date: 2027-01-02, digest: "c2ffd6f98ec47ed6"}
