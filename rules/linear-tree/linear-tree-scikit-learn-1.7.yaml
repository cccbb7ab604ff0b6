title: linear-tree calls BaseEstimator._validate_data, which scikit-learn 1.7 removed
when: {linear-tree: "*", scikit-learn: ">=1.7"}
breaks: main
uses: [lineartree]
symptom: "AttributeError: 'Linear...' object has no attribute '_validate_data'"
date: 2025-06-05
references: [https://github.com/cerlymarco/linear-tree/issues/48]
reproduce:
  python: "3.12"
  as_of: 2025-06-19
  probe: |
    import numpy as np
    from lineartree import LinearTreeRegressor
    from sklearn.linear_model import LinearRegression
    X = np.random.rand(40, 1)
    LinearTreeRegressor(LinearRegression(), max_depth=1, max_bins=10).fit(X, X[:, 0])
  fails: [[linear-tree==0.3.5, scikit-learn==1.7.0]]
  passes: [[linear-tree==0.3.5, scikit-learn==1.6.1]]
verified: {date: 2027-01-02, digest: "c5325e261ab4f414"}
