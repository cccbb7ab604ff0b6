title: DESlib calls BaseEstimator._validate_data, which scikit-learn 1.7 removed
when: {deslib: ">=0.3.6", scikit-learn: ">=1.7"}
breaks: main
uses: [deslib.des, deslib.dcs, deslib.static]
symptom: "AttributeError: 'KNORAU' object has no attribute '_validate_data'"
date: 2025-06-05
references: [https://github.com/scikit-learn-contrib/DESlib/pull/285]
reproduce:
  python: "3.12"
  as_of: 2025-06-19
  probe: |
    import numpy as np
    from deslib.des import KNORAU
    KNORAU(random_state=0).fit(np.random.RandomState(0).rand(60, 2), [0, 1] * 30)
  fails: [[deslib==0.3.7, scikit-learn==1.7.0], [deslib==0.3.6, scikit-learn==1.7.0]]
  passes: [[deslib==0.3.7, scikit-learn==1.6.1], [deslib==0.3.5, scikit-learn==1.7.0]]
verified: {date: 2027-01-02, digest: "73c773e79c05f7a5"}
