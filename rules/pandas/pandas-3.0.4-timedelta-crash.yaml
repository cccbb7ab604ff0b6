title: pandas 3.0.4 crashes on time deltas and date ranges under NumPy before 2.5
when: {pandas: "==3.0.4", numpy: "<2.5"}
breaks: main
uses: [pandas.Timedelta, pandas.date_range, pandas.to_timedelta, pandas.timedelta_range, pandas .resample]
effect: crash
symptom: Segmentation fault
date: 2026-06-28
references: [https://github.com/pandas-dev/pandas/pull/66090]
reproduce:
  python: "3.13"
  as_of: 2026-07-01
  probe: |
    import pandas
    pandas.date_range("2020-01-01", periods=3, freq="h")
    pandas.Timedelta(days=1).total_seconds()
  fails: [[pandas==3.0.4, numpy==2.4.6]]
  passes: [[pandas==3.0.3, numpy==2.4.6], [pandas==3.0.5, numpy==2.4.6], [pandas==3.0.4, numpy==2.5.0]]
verified: {date: 2027-01-02, digest: "31acbf3a9bb0f1f8"}
