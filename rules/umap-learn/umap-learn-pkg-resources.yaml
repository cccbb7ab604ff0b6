title: umap-learn before 0.5.5 imports pkg_resources, which setuptools 82 removed
when: {umap-learn: "<0.5.5", setuptools: [absent, ">=82"]}
breaks: import
symptom: "No module named 'pkg_resources'"
date: 2026-02-08
references: [https://setuptools.pypa.io/en/stable/history.html#v82-0-0]
reproduce:
  python: "3.11"
  as_of: 2023-11-20
  probe: |
    import os
    os.environ["NUMBA_DISABLE_JIT"] = "1"
    import umap
  fails: [[umap-learn==0.5.4, setuptools==82.0.0]]
  passes: [[umap-learn==0.5.5, setuptools==82.0.0], [umap-learn==0.5.4, setuptools==81.0.0]]
verified: {date: 2027-01-02, digest: "89ff30be151a97ed"}
