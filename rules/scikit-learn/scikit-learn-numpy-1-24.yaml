title: scikit-learn before 0.24 uses np.float, which NumPy 1.24 removed
when: {scikit-learn: "<0.24", numpy: ">=1.24"}
breaks: main
uses: ["sklearn"]
symptom: "module 'numpy' has no attribute 'float'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
reproduce:
  python: "3.8"
  as_of: 2022-12-20
  probe: import sklearn.linear_model
  fails: [[scikit-learn==0.23.2, numpy==1.24.0]]
  passes: [[scikit-learn==0.24.0, numpy==1.24.0], [scikit-learn==0.23.2, numpy==1.23.5]]
verified: {date: 2027-01-02, digest: "b976e6e1a96e0d64"}
