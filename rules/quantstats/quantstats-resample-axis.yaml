title: QuantStats 0.0.64 passes axis to a resampler's sum, so its full and HTML reports fail
when: {quantstats: ">=0.0.64,<0.0.65"}
breaks: feature
uses: ["quantstats.reports.html", "quantstats.reports.full", "quantstats.plots.daily_returns"]
symptom: "UnsupportedFunctionCall: numpy operations are not valid with resample"
date: 2024-10-25
references: [https://github.com/ranaroussi/quantstats/issues/381]
reproduce:
  python: "3.11"
  as_of: 2024-10-28
  with: [ipython]
  probe: |
    import pandas, quantstats
    returns = pandas.Series(0.01, pandas.date_range("2020-01-01", periods=40))
    quantstats.plots.daily_returns(returns, None, show=False)
  fails: [[quantstats==0.0.64]]
  passes: [[quantstats==0.0.62], [quantstats==0.0.65, as_of==2025-07-18]]
verified: {date: 2027-01-02, digest: "20c7aa81c1caee29"}
