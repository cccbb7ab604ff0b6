title: sqlglot 28 renamed the arguments that Ibis passes, so dropped columns stay in the SQL
when: {ibis-framework: "<12.0.0", sqlglot: ">=28"}
breaks: feature
uses: ["ibis .drop"]
effect: wrong-result
symptom: "the dropped column is still selected"
date: 2025-11-17
references: [https://github.com/ibis-project/ibis/issues/11767]
reproduce:
  python: "3.12"
  as_of: 2025-11-20
  probe: |
    import ibis
    table = ibis.table({name: "int64" for name in "abcde"}, name="t")
    sql = str(ibis.to_sql(table.drop("d"), dialect="duckdb"))
    assert "*" not in sql or "EXCLUDE" in sql, "the dropped column is still selected"
  fails:
    - ["ibis-framework[duckdb]==11.0.0", sqlglot==28.0.0]
    - ["ibis-framework[duckdb]==10.5.0", sqlglot==28.0.0]
    - ["ibis-framework[duckdb]==11.0.0", sqlglot==30.41.0, as_of==2026-12-17]
  passes:
    - ["ibis-framework[duckdb]==12.0.0", sqlglot==28.0.0, as_of==2026-02-07]
    - ["ibis-framework[duckdb]==11.0.0", sqlglot==27.29.0]
verified: {date: 2027-01-02, digest: "ba43009388d1a38b"}
