title: Picard's estimator calls _validate_data, which scikit-learn 1.7 removed
when: {python-picard: "<0.8.1", scikit-learn: ">=1.7"}
breaks: feature
uses: [picard.Picard]
symptom: "AttributeError: 'Picard' object has no attribute '_validate_data'"
date: 2025-06-05
references: [https://github.com/mind-inria/picard/issues/62]
reproduce:
  python: "3.12"
  as_of: 2025-06-19
  probe: |
    import numpy as np, picard
    picard.Picard(max_iter=2).fit(np.random.rand(30, 2))
  fails: [[python-picard==0.8, scikit-learn==1.7.0]]
  passes: [[python-picard==0.8, scikit-learn==1.6.1], [python-picard==0.8.1, scikit-learn==1.7.0, as_of==2025-12-04]]
verified: {date: 2027-01-02, digest: "83dc86fcb6a65be6"}
