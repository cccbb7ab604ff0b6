title: starlette-admin before 1.0.2 imports sqlalchemy.orm.attributes.ScalarObjectAttributeImpl, which SQLAlchemy 2.1 removed
when: {starlette-admin: ">=0.12.2,<1.0.2", sqlalchemy: ">=2.1"}
breaks: feature
uses: [starlette_admin.contrib.sqla, starlette_admin.contrib.sqlmodel]
symptom: "ImportError: cannot import name 'ScalarObjectAttributeImpl' from 'sqlalchemy.orm.attributes'"
date: 2026-09-24
references: [https://github.com/sqlalchemy/sqlalchemy/issues/10497]
reproduce:
  python: "3.12"
  as_of: 2026-09-26
  with: [greenlet]
  probe: import starlette_admin.contrib.sqla
  fails:
    - [starlette-admin==0.15.1, sqlalchemy==2.1.0]
    - [starlette-admin==1.0.1, sqlalchemy==2.1.0]
    - [starlette-admin==0.12.2, sqlalchemy==2.1.0]
  passes:
    - [starlette-admin==1.0.2, sqlalchemy==2.1.0, as_of==2026-10-05]
    - [starlette-admin==0.15.1, sqlalchemy==2.0.59, as_of==2026-12-06]
    - [starlette-admin==0.12.1, sqlalchemy==2.1.0]
verified: {date: 2027-01-02, digest: "cdbf5bb2f147165a"}
