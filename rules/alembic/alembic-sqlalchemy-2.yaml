title: alembic before 1.7.2 imports sqlalchemy.sql.expression._BindParamClause, which SQLAlchemy 2 removed
when: {alembic: "<1.7.2", sqlalchemy: ">=2"}
breaks: main
uses: [alembic, flask_migrate]
symptom: "ImportError: cannot import name '_BindParamClause' from 'sqlalchemy.sql.expression'"
date: 2023-01-26
references: [https://github.com/sqlalchemy/alembic/issues/1198]
reproduce:
  python: "3.10"
  as_of: 2023-01-28
  probe: |
    import sqlalchemy as sa
    from alembic.migration import MigrationContext
    from alembic.autogenerate import compare_metadata
    compare_metadata(MigrationContext.configure(sa.create_engine("sqlite://").connect()), sa.MetaData())
  fails: [[alembic==1.4.3, sqlalchemy==2.0.0], [alembic==1.6.5, sqlalchemy==2.0.0]]
  passes: [[alembic==1.7.2, sqlalchemy==2.0.0], [alembic==1.4.3, sqlalchemy==1.4.54, as_of==2024-09-07]]
verified: {date: 2027-01-02, digest: "f5b7e5d68256ec7e"}
