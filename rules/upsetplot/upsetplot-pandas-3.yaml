title: UpSetPlot fills its styles by chained assignment, which has no effect in pandas 3
when: {upsetplot: "*", pandas: ">=3"}
breaks: main
uses: [upsetplot.plot, upsetplot.UpSet]
symptom: "ValueError: Invalid RGBA argument: nan"
date: 2026-01-21
references: [https://github.com/jnothman/UpSetPlot/issues/303]
reproduce:
  python: "3.12"
  as_of: 2026-02-04
  probe: |
    import upsetplot
    upsetplot.plot(upsetplot.generate_counts())
  fails: [[upsetplot==0.9.0, pandas==3.0.0]]
  passes: [[upsetplot==0.9.0, pandas==2.3.3]]
verified: {date: 2027-01-02, digest: "33f6d3fb429b9a4a"}
