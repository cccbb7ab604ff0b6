title: scikit-learn's ridge solver passes sym_pos, which SciPy 1.11 removed
when: {scikit-learn: "<1.1.2", scipy: ">=1.11"}
breaks: feature
uses:
  - sklearn.linear_model.Ridge
  - sklearn.linear_model.RidgeClassifier
  - sklearn.kernel_ridge
  - sklearn.linear_model.ridge_regression
symptom: "TypeError: solve() got an unexpected keyword argument 'sym_pos'"
date: 2023-06-28
references: [https://github.com/scikit-learn/scikit-learn/issues/24080]
reproduce:
  python: "3.10"
  as_of: 2023-07-12
  probe: |
    from sklearn.linear_model import Ridge
    Ridge().fit([[0], [1], [2]], [0, 1, 2])
  fails: [[scikit-learn==1.1.1, scipy==1.11.1]]
  passes: [[scikit-learn==1.0.2, scipy==1.10.1], [scikit-learn==1.1.2, scipy==1.11.1]]
verified: {date: 2027-01-02, digest: "0ecc3ab58ef4babb"}
