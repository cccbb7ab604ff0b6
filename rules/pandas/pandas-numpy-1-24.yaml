title: pandas before 1.1 uses np.bool, which NumPy 1.24 removed
when: {pandas: "<1.1", numpy: ">=1.24"}
breaks: import
symptom: "module 'numpy' has no attribute 'bool'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
reproduce:
  python: "3.8"
  as_of: 2022-12-20
  probe: import pandas
  fails: [[pandas==1.0.5, numpy==1.24.0]]
  passes: [[pandas==1.1.0, numpy==1.24.0], [pandas==1.0.5, numpy==1.23.5]]
verified: {date: 2027-01-02, digest: "1aed64139ac4a68a"}
