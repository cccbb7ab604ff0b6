title: Boruta uses np.int, which NumPy 1.24 removed
when: {boruta: "<0.4.3", numpy: ">=1.24"}
breaks: main
uses: [boruta.BorutaPy]
symptom: "AttributeError: module 'numpy' has no attribute 'int'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
reproduce:
  python: "3.10"
  as_of: 2023-01-01
  probe: |
    import numpy as np
    from boruta import BorutaPy
    from sklearn.ensemble import RandomForestClassifier
    BorutaPy(RandomForestClassifier(), n_estimators=2, max_iter=2).fit(np.eye(4), np.array([0, 1, 0, 1]))
  fails: [[boruta==0.3, numpy==1.24.0]]
  passes: [[boruta==0.3, numpy==1.23.5], [boruta==0.4.3, numpy==1.24.0, as_of==2024-08-16]]
verified: {date: 2027-01-02, digest: "7ac5fb12017b8a64"}
