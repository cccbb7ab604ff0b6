title: LightGBM's estimators pass force_all_finite, which scikit-learn 1.8 removed
when: {lightgbm: "<4.6", scikit-learn: ">=1.8"}
breaks: feature
uses: [lightgbm.LGBMClassifier, lightgbm.LGBMRegressor, lightgbm.LGBMRanker, lightgbm.LGBMModel, lightgbm.sklearn]
symptom: "TypeError: check_X_y() got an unexpected keyword argument 'force_all_finite'"
date: 2025-12-10
references: [https://github.com/optuna/optuna-examples/pull/343]
reproduce:
  python: "3.12"
  as_of: 2025-12-24
  probe: |
    import lightgbm, numpy as np
    lightgbm.LGBMRegressor(n_estimators=1, n_jobs=1).fit(np.eye(4), np.arange(4))
  fails: [[lightgbm==4.5.0, scikit-learn==1.8.0]]
  passes: [[lightgbm==4.5.0, scikit-learn==1.7.2], [lightgbm==4.6.0, scikit-learn==1.8.0]]
verified: {date: 2027-01-02, digest: "9e14c24ebd042364"}
