title: tqdm's progress_apply calls _is_builtin_func, which pandas 1.3 moved
when: {tqdm: "<4.61.2", pandas: ">=1.3"}
breaks: feature
uses: ["tqdm .progress_apply", "tqdm .progress_map"]
symptom: "AttributeError: '...' object has no attribute '_is_builtin_func'"
date: 2021-07-02
references: [https://github.com/tqdm/tqdm/issues/1199]
reproduce:
  python: "3.9"
  as_of: 2021-07-16
  probe: |
    import pandas, tqdm
    tqdm.tqdm.pandas()
    pandas.Series([1]).progress_apply(abs)
  fails: [[tqdm==4.61.1, pandas==1.3.0]]
  passes: [[tqdm==4.61.1, pandas==1.2.5], [tqdm==4.61.2, pandas==1.3.0]]
verified: {date: 2027-01-02, digest: "bdb2f2c9a531044e"}
