title: InterpretML's boosting machines do not provide the estimator tags of scikit-learn 1.6
when: {interpret-core: ">=0.6.2,<0.6.8", scikit-learn: ">=1.6,<1.7"}
breaks: main
uses: [interpret.glassbox]
symptom: "AttributeError: 'super' object has no attribute '__sklearn_tags__'"
date: 2024-12-09
references: [https://github.com/interpretml/interpret/issues/589]
reproduce:
  python: "3.11"
  as_of: 2024-12-23
  with: [pandas, numpy<2]
  probe: |
    import numpy as np
    from interpret.glassbox import ExplainableBoostingRegressor
    X = np.random.rand(40, 2)
    ExplainableBoostingRegressor(outer_bags=1, max_rounds=2, interactions=0, n_jobs=1).fit(X, X[:, 0]).predict(X)
  fails: [[interpret-core==0.6.2, scikit-learn==1.6.0], [interpret-core==0.6.7, scikit-learn==1.6.1]]
  passes:
    - [interpret-core==0.6.7, scikit-learn==1.5.2]
    - [interpret-core==0.6.7, scikit-learn==1.7.0]
    - [interpret-core==0.6.8, scikit-learn==1.6.0]
    - [interpret-core==0.5.0, scikit-learn==1.6.0]
verified: {date: 2027-01-02, digest: "c948bb399c927db4"}
