title: DuckDB cannot scan the string columns of pandas 3 data frames
when: {duckdb: "<1.4.4", pandas: ">=3"}
breaks: feature
uses: ["duckdb pandas", "duckdb .register", duckdb.from_df]
symptom: "NotImplementedException: Not implemented Error: Data type 'str' not recognized"
date: 2026-01-21
references: [https://github.com/duckdb/duckdb-python/issues/281]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: |
    import duckdb, pandas
    frame = pandas.DataFrame({"word": ["a"]})
    duckdb.sql("select * from frame").fetchall()
  fails: [[duckdb==1.4.3, pandas==3.0.0]]
  passes: [[duckdb==1.4.3, pandas==2.3.3], [duckdb==1.4.4, pandas==3.0.0]]
verified: {date: 2027-01-02, digest: "73bd1e8a3ad73d7b"}
