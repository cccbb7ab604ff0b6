title: UpSetPlot places its counts with 1-element arrays, which NumPy 2.4 refuses as scalars
when: {upsetplot: "*", numpy: ">=2.4"}
breaks: feature
uses: ["upsetplot show_counts=", "upsetplot show_percentages="]
symptom: "TypeError: only 0-dimensional arrays can be converted to Python scalars"
date: 2026-01-10
references: [https://github.com/jnothman/UpSetPlot/pull/302]
reproduce:
  python: "3.12"
  as_of: 2026-01-24
  with: [pandas<3]
  probe: |
    import matplotlib.pyplot as plt, upsetplot
    upsetplot.plot(upsetplot.generate_counts(), show_counts=True)
    plt.savefig("plot.png")
  fails: [[upsetplot==0.9.0, numpy==2.4.1]]
  passes: [[upsetplot==0.9.0, numpy==2.3.5]]
verified: {date: 2027-01-02, digest: "cf6d81347431156c"}
