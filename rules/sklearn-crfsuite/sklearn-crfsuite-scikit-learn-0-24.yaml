title: sklearn-crfsuite before 0.4 keeps no keep_tempfiles, which scikit-learn 0.24 reads to clone or print a model
when: {sklearn-crfsuite: "<0.4", scikit-learn: ">=0.24"}
breaks: feature
uses:
  - "sklearn_crfsuite sklearn.model_selection"
  - "sklearn_crfsuite .get_params"
  - "sklearn_crfsuite sklearn.base.clone"
symptom: "'CRF' object has no attribute 'keep_tempfiles'"
date: 2020-12-22
references: [https://scikit-learn.org/stable/whats_new]
reproduce:
  python: "3.8"
  as_of: 2020-12-24
  probe: |
    import sklearn_crfsuite
    sklearn_crfsuite.CRF().get_params()
  fails: [[sklearn-crfsuite==0.3.6, scikit-learn==0.24.0]]
  passes:
    - [sklearn-crfsuite==0.4.0, scikit-learn==0.24.0, as_of==2024-06-20]
    - [sklearn-crfsuite==0.3.6, scikit-learn==0.23.2]
verified: {date: 2027-01-02, digest: "a2b2d79a308b74d1"}
