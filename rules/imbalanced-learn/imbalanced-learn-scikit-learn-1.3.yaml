title: imbalanced-learn imports _MissingValues, which scikit-learn 1.3 renamed
when: {imbalanced-learn: ">=0.10,<0.11", scikit-learn: ">=1.3"}
breaks: import
symptom: "ImportError: cannot import name '_MissingValues' from 'sklearn.utils._param_validation'"
date: 2023-06-30
references: [https://github.com/scikit-learn-contrib/imbalanced-learn/issues/995]
reproduce:
  python: "3.10"
  as_of: 2023-07-14
  probe: import imblearn
  fails: [[imbalanced-learn==0.10.1, scikit-learn==1.3.0], [imbalanced-learn==0.10.0, scikit-learn==1.3.0]]
  passes:
    - [imbalanced-learn==0.10.1, scikit-learn==1.2.2]
    - [imbalanced-learn==0.11.0, scikit-learn==1.3.0]
    - [imbalanced-learn==0.9.1, scikit-learn==1.3.0]
verified: {date: 2027-01-02, digest: "927df6ef99bcf7a9"}
