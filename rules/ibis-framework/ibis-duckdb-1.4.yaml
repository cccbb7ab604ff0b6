title: DuckDB 1.4 returns a stream where Ibis expects an Arrow table, so no table can be executed
when: {ibis-framework: "<11.0.0", duckdb: ">=1.4"}
breaks: main
uses: ["ibis .execute", "ibis .to_pandas"]
symptom: "'pyarrow.lib.RecordBatchReader' object has no attribute"
date: 2025-09-16
references: [https://github.com/ibis-project/ibis/issues/11621]
reproduce:
  python: "3.12"
  as_of: 2025-09-19
  with: [packaging]
  probe: |
    import ibis
    ibis.duckdb.connect().sql("select 1 as n").execute()
  fails:
    - ["ibis-framework[duckdb]==10.8.0", duckdb==1.4.0]
    - ["ibis-framework[duckdb]==10.1.0", duckdb==1.4.0]
  passes:
    - ["ibis-framework[duckdb]==11.0.0", duckdb==1.4.0, as_of==2025-10-15]
    - ["ibis-framework[duckdb]==10.8.0", duckdb==1.3.2]
verified: {date: 2027-01-02, digest: "61350bfdced21f6a"}
