title: StackingCVRegressor of mlxtend before 0.24 passes fit_params, which scikit-learn 1.6 removed
when: {mlxtend: ">=0.16,<0.24", scikit-learn: ">=1.6"}
breaks: feature
uses: [mlxtend.regressor.StackingCVRegressor]
symptom: "TypeError: got an unexpected keyword argument 'fit_params'"
date: 2024-12-09
references: [https://github.com/rasbt/mlxtend/issues/1117]
reproduce:
  python: "3.11"
  as_of: 2025-01-05
  probe: |
    from mlxtend.regressor import StackingCVRegressor
    from sklearn.datasets import load_diabetes
    from sklearn.linear_model import Lasso, Ridge
    X, y = load_diabetes(return_X_y=True)
    stack = StackingCVRegressor(regressors=[Ridge(), Lasso()], meta_regressor=Ridge(), cv=3)
    assert stack.fit(X, y).predict(X).shape == y.shape
  fails:
    - [mlxtend==0.16.0, scikit-learn==1.6.0]
    - [mlxtend==0.23.4, scikit-learn==1.6.0, as_of==2025-01-26]
    - [mlxtend==0.23.3, scikit-learn==1.6.0]
    - [mlxtend==0.23.3, scikit-learn==1.9.1, as_of==2026-09-10]
  passes:
    - [mlxtend==0.15.0.0, scikit-learn==1.6.0]
    - [mlxtend==0.24.0, as_of==2025-12-13]
    - [mlxtend==0.23.3, scikit-learn==1.5.2]
verified: {date: 2027-01-02, digest: "722b6a7ed32a2269"}
