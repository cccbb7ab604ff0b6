title: seaborn before 0.11 uses np.float and np.bool, which NumPy 1.24 removed
when: {seaborn: "<0.11", numpy: ">=1.24"}
breaks: main
uses: ["seaborn"]
symptom:
  - "module 'numpy' has no attribute 'float'"
  - "module 'numpy' has no attribute 'bool'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
reproduce:
  python: "3.10"
  as_of: 2022-12-20
  probe: |
    import seaborn
    seaborn.boxplot(data=[[1, 2], [3, 4]])
  fails: [[seaborn==0.10.1, numpy==1.24.0]]
  passes: [[seaborn==0.11.0, numpy==1.24.0], [seaborn==0.10.1, numpy==1.23.5]]
verified: {date: 2027-01-02, digest: "42868b154284c05e"}
