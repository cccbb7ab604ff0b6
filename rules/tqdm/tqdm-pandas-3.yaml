title: tqdm's progress_apply uses is_builtin_func, which pandas 3 removed
when: {tqdm: "<4.67.2", pandas: ">=3"}
breaks: feature
uses: ["tqdm .progress_apply", "tqdm .progress_map", "tqdm .progress_transform", "tqdm .progress_aggregate"]
symptom: "AttributeError: '...' object has no attribute '_is_builtin_func'"
date: 2026-01-21
references: [https://github.com/tqdm/tqdm/issues/1701]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: |
    import pandas, tqdm
    tqdm.tqdm.pandas()
    pandas.Series([1]).progress_apply(abs)
  fails: [[tqdm==4.67.1, pandas==3.0.0]]
  passes: [[tqdm==4.67.1, pandas==2.3.3], [tqdm==4.67.2, pandas==3.0.0]]
verified: {date: 2027-01-02, digest: "ee847faeb0785336"}
