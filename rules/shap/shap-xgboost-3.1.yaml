title: SHAP reads XGBoost's base_score as a number, and XGBoost 3.1 stores a list
when:
  shap: "<0.50"
  xgboost | xgboost-cpu: ">=3.1"
breaks: feature
uses: ["shap.TreeExplainer xgboost", "shap.Explainer xgboost"]
symptom: "ValueError: could not convert string to float: '["
date: 2025-10-17
references: [https://github.com/shap/shap/issues/4184]
reproduce:
  python: "3.12"
  as_of: 2025-10-31
  probe: |
    import numpy as np, shap, xgboost
    shap.TreeExplainer(xgboost.XGBRegressor(n_estimators=1, n_jobs=1).fit(np.eye(2), [0, 1]))
  fails: [[shap==0.49.1, xgboost-cpu==3.1.0]]
  passes: [[shap==0.49.1, xgboost-cpu==3.0.5], [shap==0.50.0, xgboost-cpu==3.1.0, as_of==2025-11-14]]
verified: {date: 2027-01-02, digest: "ad59e999e18e41f9"}
