title: The dask-scheduler and dask-worker commands import a module that Click 8.1 removed
when: {distributed: "<2022.4.0", click: ">=8.1"}
breaks: feature
uses: ["distributed.cli", "~dask-worker", "~dask-scheduler", "dask_jobqueue"]
symptom: "ImportError: cannot import name '_unicodefun' from 'click'"
date: 2022-03-28
references: [https://github.com/dask/distributed/issues/6013]
reproduce:
  python: "3.9"
  as_of: 2022-03-31
  probe: |
    import runpy, sys
    import distributed.cli
    sys.argv = ["dask-scheduler", "--help"]
    runpy.run_module("distributed.cli.dask_scheduler", run_name="__main__")
  fails: [[distributed==2022.3.0, click==8.1.0], [distributed==2021.5.1, click==8.1.0]]
  passes: [[distributed==2022.4.0, click==8.1.0, as_of==2022-04-01], [distributed==2022.3.0, click==8.0.4]]
verified: {date: 2027-01-02, digest: "f684a5adfbda5420"}
