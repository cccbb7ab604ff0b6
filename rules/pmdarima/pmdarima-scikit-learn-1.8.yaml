title: pmdarima passes force_all_finite, which scikit-learn 1.8 removed
when: {pmdarima: "<2.1", scikit-learn: ">=1.8"}
breaks: main
uses: [pmdarima]
symptom: "TypeError: check_array() got an unexpected keyword argument 'force_all_finite'"
date: 2025-12-10
references: [https://github.com/sklearn-compat/sklearn-compat/pull/23]
reproduce:
  python: "3.11"
  as_of: 2025-12-24
  with: [pandas<3, numpy<2]
  probe: |
    import numpy as np, pmdarima
    pmdarima.ARIMA((1, 0, 0)).fit(np.random.RandomState(0).rand(30))
  fails: [[pmdarima==2.0.4, scikit-learn==1.8.0]]
  passes: [[pmdarima==2.0.4, scikit-learn==1.7.2], [pmdarima==2.1.0, scikit-learn==1.8.0]]
verified: {date: 2027-01-02, digest: "e733ffcc4ca9c186"}
