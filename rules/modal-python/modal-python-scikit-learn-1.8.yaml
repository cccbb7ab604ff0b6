title: modAL passes force_all_finite, which scikit-learn 1.8 removed
when: {modal-python: "*", scikit-learn: ">=1.8"}
breaks: main
uses: ["modAL .teach", "modAL .fit"]
symptom: "TypeError: check_X_y() got an unexpected keyword argument 'force_all_finite'"
date: 2025-12-10
references: [https://github.com/modAL-python/modAL/issues/196]
reproduce:
  python: "3.12"
  as_of: 2025-12-24
  probe: |
    from modAL.models import ActiveLearner
    from sklearn.naive_bayes import GaussianNB
    import numpy as np
    ActiveLearner(estimator=GaussianNB()).teach(np.eye(4), np.array([0, 1, 0, 1]))
  fails: [[modal-python==0.4.2.1, scikit-learn==1.8.0]]
  passes: [[modal-python==0.4.2.1, scikit-learn==1.7.2]]
verified: {date: 2027-01-02, digest: "862f96baf576201e"}
