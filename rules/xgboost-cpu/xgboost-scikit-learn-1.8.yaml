title: XGBoost saves and loads its estimators by _estimator_type, which scikit-learn 1.8 removed
when:
  xgboost | xgboost-cpu: "<3.1.3"
  scikit-learn: ">=1.8"
breaks: feature
uses:
  - "xgboost.XGBClassifier .save_model"
  - "xgboost.XGBRegressor .save_model"
  - "xgboost.XGBClassifier .load_model"
  - "xgboost.XGBRegressor .load_model"
symptom: "TypeError: `_estimator_type` undefined.  Please use appropriate mixin to define estimator type"
date: 2025-12-10
references: [https://github.com/dmlc/xgboost/issues/11857]
reproduce:
  python: "3.12"
  as_of: 2025-12-24
  probe: |
    import numpy as np
    from xgboost import XGBRegressor
    XGBRegressor(n_estimators=1, n_jobs=1).fit(np.eye(2), [0, 1]).save_model("model.json")
  fails: [[xgboost-cpu==3.1.2, scikit-learn==1.8.0]]
  passes: [[xgboost-cpu==3.1.2, scikit-learn==1.7.2], [xgboost-cpu==3.1.3, scikit-learn==1.8.0, as_of==2026-01-13]]
verified: {date: 2027-01-02, digest: "316ebe0419365439"}
