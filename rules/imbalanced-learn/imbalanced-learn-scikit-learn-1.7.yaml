title: imbalanced-learn imports _safe_tags, which scikit-learn 1.7 removed
when: {imbalanced-learn: "<0.14", scikit-learn: ">=1.7"}
breaks: import
symptom: "ImportError: cannot import name '_safe_tags' from 'sklearn.utils._tags'"
date: 2025-06-05
references: [https://github.com/scikit-learn/scikit-learn/issues/30479]
reproduce:
  python: "3.12"
  as_of: 2025-06-19
  probe: |
    import numpy as np
    from imblearn.under_sampling import RandomUnderSampler
    RandomUnderSampler().fit_resample(np.eye(3), [0, 0, 1])
  fails: [[imbalanced-learn==0.12.4, scikit-learn==1.7.0]]
  passes:
    - [imbalanced-learn==0.12.4, scikit-learn==1.6.1]
    - [imbalanced-learn==0.14.0, scikit-learn==1.7.0, as_of==2025-08-17]
verified: {date: 2027-01-02, digest: "26db737501e13bae"}
