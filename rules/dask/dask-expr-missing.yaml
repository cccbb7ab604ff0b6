title: From Dask 2024.3 to 2024.4.1, dask.dataframe will not load without dask-expr, which only an extra installs
when: {dask: ">=2024.3,<2024.4.2", dask-expr: "absent", pandas: ">=2"}
breaks: feature
uses: ["dask.dataframe"]
symptom: ["Must install dask-expr to activate query planning", "No module named 'dask_expr'"]
date: 2024-03-12
references: [https://github.com/dask/dask-expr/issues/904]
reproduce:
  python: "3.10"
  as_of: 2024-03-15
  with: [pandas, pyarrow]
  probe: import dask.dataframe
  fails: [[dask==2024.3.0], [dask==2024.4.1, as_of==2024-04-04]]
  passes:
    - [dask==2024.2.1]
    - [dask==2024.4.2, as_of==2024-04-19]
    - [dask==2024.3.0, dask-expr==1.0.1]
    - [dask==2024.3.0, pandas==1.5.3]
verified: {date: 2027-01-02, digest: "64f6c3b0927c4d0b"}
