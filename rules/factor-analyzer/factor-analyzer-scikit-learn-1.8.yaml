title: factor-analyzer passes force_all_finite, which scikit-learn 1.8 removed
when: {factor-analyzer: "*", scikit-learn: ">=1.8"}
breaks: main
uses: [factor_analyzer.FactorAnalyzer]
symptom: "TypeError: check_array() got an unexpected keyword argument 'force_all_finite'"
date: 2025-12-10
references: [https://github.com/sklearn-compat/sklearn-compat/pull/23]
reproduce:
  python: "3.12"
  as_of: 2025-12-24
  probe: |
    import numpy as np
    from factor_analyzer import FactorAnalyzer
    FactorAnalyzer(n_factors=1, rotation=None).fit(np.random.RandomState(0).rand(20, 3))
  fails: [[factor-analyzer==0.5.1, scikit-learn==1.8.0]]
  passes: [[factor-analyzer==0.5.1, scikit-learn==1.7.2]]
verified: {date: 2027-01-02, digest: "b0bce7e99c734519"}
