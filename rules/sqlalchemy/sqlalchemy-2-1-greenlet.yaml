title: SQLAlchemy 2.1 no longer installs greenlet, which its asyncio support needs
when: {sqlalchemy: ">=2.1", greenlet: absent}
breaks: feature
uses: [sqlalchemy.ext.asyncio, sqlmodel.ext.asyncio, sqladmin]
symptom: "The SQLAlchemy asyncio module requires that the Python 'greenlet' library is installed"
date: 2026-09-24
references: [https://docs.sqlalchemy.org/latest/changelog/index.html]
reproduce:
  python: "3.12"
  as_of: 2026-10-01
  probe: import sqlalchemy.ext.asyncio
  fails: [[sqlalchemy==2.1.0, no greenlet], [sqlalchemy==2.1.10, no greenlet]]
  passes: [[sqlalchemy==2.1.0, greenlet==3.2.4], [sqlalchemy==2.0.44]]
verified: {date: 2027-01-02, digest: "aea952a83b117297"}
