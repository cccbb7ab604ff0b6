title: snfpy passes force_all_finite, which scikit-learn 1.8 removed
when: {snfpy: ">=0.2", scikit-learn: ">=1.8"}
breaks: main
uses: [snf]
symptom: "TypeError: check_array() got an unexpected keyword argument 'force_all_finite'"
date: 2025-12-10
references: [https://github.com/rmarkello/snfpy/pull/24]
reproduce:
  python: "3.12"
  as_of: 2025-12-24
  probe: |
    import numpy as np, snf
    snf.make_affinity(np.random.rand(9, 2), K=2)
  fails:
    - [snfpy==0.2.2, scikit-learn==1.8.0]
    - [snfpy==0.2, scikit-learn==1.8.0]
  passes:
    - [snfpy==0.2.2, scikit-learn==1.7.2]
    - [snfpy==0.1, scikit-learn==1.8.0]
verified: {date: 2027-01-02, digest: "de89ccaff670e506"}
