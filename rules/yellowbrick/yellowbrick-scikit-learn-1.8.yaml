title: Yellowbrick tells estimators apart by _estimator_type, which scikit-learn 1.8 removed
when: {yellowbrick: "*", scikit-learn: ">=1.8"}
breaks: main
uses: [yellowbrick.cluster, yellowbrick.classifier, yellowbrick.regressor]
symptom:
  - "YellowbrickTypeError: The supplied model is not a clustering estimator"
  - "YellowbrickTypeError: This estimator is not a"
date: 2025-12-10
references: [https://github.com/DistrictDataLabs/yellowbrick/issues/1331]
reproduce:
  python: "3.12"
  as_of: 2025-12-24
  with: [setuptools<81]
  probe: |
    from sklearn.cluster import KMeans
    from yellowbrick.cluster import KElbowVisualizer
    KElbowVisualizer(KMeans())
  fails: [[yellowbrick==1.5, scikit-learn==1.8.0]]
  passes: [[yellowbrick==1.5, scikit-learn==1.7.2]]
verified: {date: 2027-01-02, digest: "9d9e111aea12fd7d"}
