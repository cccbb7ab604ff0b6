title: CatBoost's estimators lack the estimator tags that scikit-learn 1.8 requires
when: {catboost: "<1.2.9", scikit-learn: ">=1.8"}
breaks: feature
uses:
  - "catboost sklearn.base.is_regressor"
  - "catboost sklearn.model_selection.GridSearchCV"
  - "catboost sklearn.model_selection.RandomizedSearchCV"
  - "catboost sklearn.model_selection.cross_val_score"
  - "catboost sklearn.model_selection.cross_validate"
  - "catboost sklearn.pipeline"
  - "catboost sklearn.multioutput"
  - "catboost sklearn.ensemble.StackingClassifier"
  - "catboost sklearn.ensemble.VotingClassifier"
symptom: "object has no attribute '__sklearn_tags__'"
date: 2025-12-10
references: [https://github.com/catboost/catboost/issues/2955]
reproduce:
  python: "3.12"
  as_of: 2025-12-24
  probe: |
    from catboost import CatBoostRegressor
    from sklearn.base import is_regressor
    assert is_regressor(CatBoostRegressor())
  fails: [[catboost==1.2.8, scikit-learn==1.8.0]]
  passes: [[catboost==1.2.8, scikit-learn==1.7.2], [catboost==1.2.9, scikit-learn==1.8.0, as_of==2026-02-20]]
verified: {date: 2027-01-02, digest: "292a370ec18b9f0e"}
