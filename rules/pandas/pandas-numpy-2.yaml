title: pandas wheels built against NumPy 1 cannot load under NumPy 2
when: {pandas: "<2.2.2", numpy: ">=2"}
breaks: import
symptom: "ValueError: numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://github.com/numpy/numpy/issues/26710, https://github.com/pandas-dev/pandas/issues/55519]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import pandas
  fails: [[pandas==2.1.1, numpy==2.0.0]]
  passes: [[pandas==2.1.1, numpy==1.26.4], [pandas==2.2.2, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "9edb0807b07cc381"}
