title: hdbscan passes force_all_finite, which scikit-learn 1.8 removed
when: {hdbscan: "<0.8.41", scikit-learn: ">=1.8"}
breaks: main
uses: [hdbscan.HDBSCAN, hdbscan.hdbscan, bertopic]
symptom: "TypeError: check_array() got an unexpected keyword argument 'force_all_finite'"
date: 2025-12-10
references: [https://github.com/scikit-learn-contrib/hdbscan/issues/695]
reproduce:
  python: "3.12"
  as_of: 2025-12-24
  probe: |
    import hdbscan, numpy as np
    hdbscan.HDBSCAN().fit(np.random.rand(20, 2))
  fails: [[hdbscan==0.8.40, scikit-learn==1.8.0]]
  passes: [[hdbscan==0.8.40, scikit-learn==1.7.2], [hdbscan==0.8.42, scikit-learn==1.8.0, as_of==2026-03-30]]
verified: {date: 2027-01-02, digest: "65109c74f75982b9"}
