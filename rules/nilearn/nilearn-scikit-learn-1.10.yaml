title: Nilearn's decoders pass penalty to LogisticRegressionCV, which scikit-learn 1.10 removed
when: {nilearn: "<0.13.1", scikit-learn: ">=1.10"}
breaks: feature
uses: [nilearn.decoding]
symptom: "TypeError: LogisticRegressionCV.__init__() got an unexpected keyword argument 'penalty'"
date: 2026-12-09
references: [https://scikit-learn.org/stable/whats_new]
reproduce:
  python: "3.12"
  as_of: 2026-12-23
  probe: import nilearn.decoding
  fails: [[nilearn==0.13.0, scikit-learn==1.10.0]]
  passes: [[nilearn==0.12.0, scikit-learn==1.9.1], [nilearn==0.13.1, scikit-learn==1.10.0]]
verified: {date: 2027-01-02, digest: "440cd7502a5e2067"}
