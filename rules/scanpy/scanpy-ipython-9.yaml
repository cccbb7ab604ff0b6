title: Scanpy calls set_matplotlib_formats in IPython sessions, which IPython 9 removed
when: {scanpy: "<1.11.1", ipython: ">=9"}
breaks: feature
uses: ["scanpy .set_figure_params"]
symptom: "AttributeError: module 'IPython.display' has no attribute 'set_matplotlib_formats'"
date: 2025-02-28
references: [https://github.com/scverse/scanpy/pull/3499]
reproduce:
  python: "3.12"
  as_of: 2025-03-14
  probe: |
    from IPython.core.interactiveshell import InteractiveShell
    InteractiveShell.instance()
    import scanpy
    scanpy.set_figure_params()
  fails: [[scanpy==1.11.0, ipython==9.0.0]]
  passes: [[scanpy==1.11.0, ipython==8.39.0, as_of==2026-03-30], [scanpy==1.11.1, ipython==9.0.0, as_of==2025-04-03]]
verified: {date: 2027-01-02, digest: "59601a7b3e095013"}
