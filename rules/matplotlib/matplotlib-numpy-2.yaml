title: Matplotlib wheels built against NumPy 1 cannot load under NumPy 2
when: {matplotlib: "<3.8.4", numpy: ">=2"}
breaks: import
symptom: "ImportError: numpy.core.multiarray failed to import"
date: 2024-06-16
references: [https://github.com/matplotlib/matplotlib/issues/26778]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import matplotlib
  fails: [[matplotlib==3.7.2, numpy==2.0.0]]
  passes: [[matplotlib==3.7.2, numpy==1.26.4], [matplotlib==3.8.4, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "4e79454eda085694"}
