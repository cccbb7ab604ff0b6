title: XGBoost's estimators do not provide the estimator tags of scikit-learn 1.6
when:
  xgboost | xgboost-cpu: "<2.1.4"
  scikit-learn: ">=1.6,<1.7"
breaks: feature
uses:
  - "xgboost sklearn.model_selection.GridSearchCV"
  - "xgboost sklearn.model_selection.RandomizedSearchCV"
  - "xgboost sklearn.model_selection.cross_val_score"
  - "xgboost sklearn.model_selection.cross_validate"
  - "xgboost sklearn.model_selection.cross_val_predict"
  - "xgboost sklearn.pipeline"
  - "xgboost sklearn.ensemble.StackingClassifier"
  - "xgboost sklearn.ensemble.VotingClassifier"
  - "xgboost sklearn.multioutput"
  - "xgboost sklearn.calibration"
  - "xgboost sklearn.feature_selection"
symptom: "AttributeError: 'super' object has no attribute '__sklearn_tags__'"
date: 2024-12-09
references: [https://github.com/dmlc/xgboost/issues/11163]
reproduce:
  python: "3.11"
  as_of: 2024-12-23
  probe: |
    import numpy as np
    from sklearn.model_selection import cross_val_score
    from xgboost import XGBRegressor
    cross_val_score(XGBRegressor(n_estimators=1, n_jobs=1), np.eye(4), np.arange(4), cv=2)
  fails: [[xgboost-cpu==2.1.3, scikit-learn==1.6.0], [xgboost-cpu==2.1.3, scikit-learn==1.6.1]]
  passes:
    - [xgboost-cpu==2.1.3, scikit-learn==1.5.2]
    - [xgboost-cpu==2.1.3, scikit-learn==1.7.0]
    - [xgboost-cpu==2.1.4, scikit-learn==1.6.0, as_of==2025-02-09]
verified: {date: 2027-01-02, digest: "a99bc620a2fec720"}
