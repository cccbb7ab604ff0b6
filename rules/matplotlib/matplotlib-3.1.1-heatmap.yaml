title: matplotlib 3.1.1 cuts the first and last rows of a heat map in half
when: {matplotlib: "==3.1.1"}
breaks: feature
uses: ["seaborn.heatmap", "seaborn.clustermap", ".imshow .set_yticks", ".matshow .set_yticks"]
effect: wrong-result
symptom: "the outer rows are cut"
date: 2019-07-03
references: [https://github.com/mwaskom/seaborn/issues/1773, https://github.com/matplotlib/matplotlib/issues/14675]
reproduce:
  python: "3.7"
  as_of: 2019-07-06
  probe: |
    from matplotlib import pyplot
    axes = pyplot.gca()
    axes.imshow([[1, 2], [3, 4]])
    axes.set_yticks([0, 1])
    assert axes.get_ylim() == (1.5, -0.5), "the outer rows are cut"
  fails: [[matplotlib==3.1.1]]
  passes: [[matplotlib==3.1.0], [matplotlib==3.1.2, as_of==2019-11-21]]
verified: {date: 2027-01-02, digest: "2ae8767bf0a7ffa5"}
