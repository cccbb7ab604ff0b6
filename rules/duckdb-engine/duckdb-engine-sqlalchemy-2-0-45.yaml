title: duckdb-engine cannot reflect columns with SQLAlchemy 2.0.45, which queries a table that DuckDB before 1.5.3 lacks
when: {duckdb-engine: "*", sqlalchemy: ">=2.0.45", duckdb: "<1.5.3"}
breaks: feature
uses: ["~duckdb: .get_columns", "~duckdb: autoload_with=", "~duckdb: .reflect"]
symptom: "pg_collation does not exist"
date: 2025-12-09
references:
  - https://github.com/Mause/duckdb_engine/issues/1379
  - https://github.com/duckdb/duckdb/pull/22160
reproduce:
  python: "3.12"
  as_of: 2025-12-15
  probe: |
    import sqlalchemy
    with sqlalchemy.create_engine("duckdb:///:memory:").connect() as connection:
        connection.execute(sqlalchemy.text("create table t (a integer)"))
        sqlalchemy.inspect(connection).get_columns("t")
  fails:
    - [duckdb-engine==0.17.0, sqlalchemy==2.0.45, duckdb==1.4.3]
    - [duckdb-engine==0.17.0, sqlalchemy==2.0.45, duckdb==1.5.2]
    - [duckdb-engine==0.15.0, sqlalchemy==2.0.45, duckdb==1.4.3]
  passes:
    - [duckdb-engine==0.17.0, sqlalchemy==2.0.44, duckdb==1.4.3]
    - [duckdb-engine==0.17.0, sqlalchemy==2.0.45, duckdb==1.5.3]
verified: {date: 2027-01-02, digest: "b7b555350362c19b"}
