title: matplotlib indexes a Series with [:, None] to plot it, which pandas 2 forbids
when: {matplotlib: "<3.5.2", pandas: ">=2"}
breaks: feature
uses: ["matplotlib pandas .plot", "seaborn.lineplot", "seaborn.kdeplot", "seaborn.relplot"]
symptom: "ValueError: Multi-dimensional indexing (e.g. `obj[:, None]`) is no longer supported"
date: 2023-04-03
references: [https://github.com/mwaskom/seaborn/issues/3312]
reproduce:
  python: "3.9"
  as_of: 2023-04-06
  probe: |
    import pandas
    from matplotlib import pyplot
    pyplot.plot(pandas.Series([1, 2]), pandas.Series([3, 4]))
  fails: [[matplotlib==3.5.1, pandas==2.0.0], [matplotlib==3.3.3, pandas==2.0.0]]
  passes: [[matplotlib==3.5.2, pandas==2.0.0], [matplotlib==3.5.1, pandas==1.5.3]]
verified: {date: 2027-01-02, digest: "dc5fccac2cfb418e"}
