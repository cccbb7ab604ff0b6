title: pyarrow 19.0.0 rejects Parquet files with the size statistics that Rust and Java writers add
when: {pyarrow: "==19.0.0"}
breaks: feature
uses: ["deltalake", "pyarrow.parquet", "pyarrow.dataset", "pandas.read_parquet"]
symptom: "OSError: Repetition level histogram size mismatch"
date: 2025-01-16
references: [https://github.com/apache/arrow/issues/45283]
reproduce:
  python: "3.12"
  as_of: 2025-01-19
  with: [deltalake==0.24.0]
  probe: |
    import glob, os, deltalake, pyarrow, pyarrow.parquet
    deltalake.write_deltalake("table", pyarrow.table({"n": [1, 2]}))
    pyarrow.parquet.read_table(glob.glob("table/*.parquet")[0])
    os._exit(0)
  fails: [[pyarrow==19.0.0]]
  passes: [[pyarrow==18.1.0], [pyarrow==19.0.1, as_of==2025-02-18]]
verified: {date: 2027-01-02, digest: "b69db40781ac2c27"}
