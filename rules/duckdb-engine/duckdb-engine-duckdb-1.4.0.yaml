title: The column types of DuckDB 1.4.0 cannot be hashed, which SQLAlchemy needs for every result
when: {duckdb-engine: "*", duckdb: "==1.4.0"}
breaks: main
uses: ["~duckdb://"]
symptom: "TypeError: unhashable type: '_duckdb.typing.DuckDBPyType'"
date: 2025-09-16
references: [https://github.com/Mause/duckdb_engine/issues/1338]
reproduce:
  python: "3.12"
  as_of: 2025-09-19
  probe: |
    import sqlalchemy
    sqlalchemy.create_engine("duckdb:///:memory:").connect().execute(sqlalchemy.text("select 1")).all()
  fails: [[duckdb-engine==0.17.0, duckdb==1.4.0], [duckdb-engine==0.13.1, duckdb==1.4.0]]
  passes: [[duckdb-engine==0.17.0, duckdb==1.3.2], [duckdb-engine==0.17.0, duckdb==1.4.1, as_of==2025-10-07]]
verified: {date: 2027-01-02, digest: "41ce725bec0f830b"}
