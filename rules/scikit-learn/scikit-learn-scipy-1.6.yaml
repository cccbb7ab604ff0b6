title: scikit-learn decodes the L-BFGS message, which SciPy 1.6 returns as text
when: {scikit-learn: "<0.24", scipy: ">=1.6"}
breaks: feature
uses: [sklearn.linear_model.LogisticRegression]
symptom: "AttributeError: 'str' object has no attribute 'decode'"
date: 2020-12-31
references: [https://github.com/scikit-learn/scikit-learn/issues/19787]
reproduce:
  python: "3.8"
  as_of: 2021-01-14
  probe: |
    from sklearn.linear_model import LogisticRegression
    LogisticRegression(max_iter=1).fit([[0], [10], [200]], [0, 1, 0])
  fails: [[scikit-learn==0.23.2, scipy==1.6.0]]
  passes: [[scikit-learn==0.23.2, scipy==1.5.4], [scikit-learn==0.24.0, scipy==1.6.0]]
verified: {date: 2027-01-02, digest: "e436d1bf6cbc985b"}
