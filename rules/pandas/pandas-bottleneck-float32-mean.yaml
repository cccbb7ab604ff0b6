title: pandas before 1.5 lets Bottleneck average float32 columns, which is far off for millions of rows
when: {pandas: "<1.5", bottleneck: "*"}
breaks: feature
uses: [".mean pandas ~float32", ".mean pandas numpy.float32"]
effect: wrong-result
symptom: "the mean of ones is"
date: 2022-06-15
references: [https://github.com/pandas-dev/pandas/issues/47370]
advice: Or call pandas.set_option("compute.use_bottleneck", False).
reproduce:
  python: "3.9"
  as_of: 2022-09-03
  probe: |
    import numpy, pandas
    mean = pandas.Series(numpy.ones(20_000_000, "float32")).mean()
    assert abs(mean - 1) < 0.001, f"the mean of ones is {mean}"
  fails: [[pandas==1.4.4, bottleneck==1.3.5], [pandas==1.1.3, bottleneck==1.3.5]]
  passes: [[pandas==1.5.0, bottleneck==1.3.5, as_of==2022-09-19], [pandas==1.4.4]]
verified: {date: 2027-01-02, digest: "04948e125aad7749"}
