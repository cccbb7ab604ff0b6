title: backtrader's plots import warnings from matplotlib.dates, which Matplotlib 3.3 no longer has
when: {backtrader: "<1.9.77.123", matplotlib: ">=3.3"}
breaks: feature
uses: ["backtrader .plot", backtrader.plot]
symptom: "ImportError: cannot import name 'warnings' from 'matplotlib.dates'"
date: 2020-07-16
references: [https://github.com/mementum/backtrader/pull/422]
reproduce:
  python: "3.8"
  as_of: 2020-07-30
  probe: import backtrader.plot
  fails: [[backtrader==1.9.76.123, matplotlib==3.3.0]]
  passes: [[backtrader==1.9.76.123, matplotlib==3.2.2], [backtrader==1.9.77.123, matplotlib==3.3.0, as_of==2023-04-19]]
verified: {date: 2027-01-02, digest: "2e16670f88d3bc88"}
