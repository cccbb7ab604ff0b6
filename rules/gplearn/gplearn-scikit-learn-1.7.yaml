title: gplearn calls BaseEstimator._validate_data, which scikit-learn 1.7 removed
when: {gplearn: "<0.4.3", scikit-learn: ">=1.7"}
breaks: main
uses: [gplearn.genetic]
symptom: "AttributeError: 'Symbolic...' object has no attribute '_validate_data'"
date: 2025-06-05
references: [https://github.com/scikit-learn/scikit-learn/pull/29696]
reproduce:
  python: "3.12"
  as_of: 2025-06-19
  probe: |
    import numpy as np
    from gplearn.genetic import SymbolicRegressor
    SymbolicRegressor(population_size=5, generations=1).fit(np.eye(3), np.arange(3))
  fails: [[gplearn==0.4.2, scikit-learn==1.7.0]]
  passes: [[gplearn==0.4.3, scikit-learn==1.8.0, as_of==2026-02-04], [gplearn==0.4.2, scikit-learn==1.6.1]]
verified: {date: 2027-01-02, digest: "0babe3a5f2f25675"}
