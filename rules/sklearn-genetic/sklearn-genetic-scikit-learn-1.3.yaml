title: sklearn-genetic imports if_delegate_has_method, which scikit-learn 1.3 removed
when: {sklearn-genetic: "<0.6", scikit-learn: ">=1.3"}
breaks: import
symptom: "ImportError: cannot import name 'if_delegate_has_method' from 'sklearn.utils.metaestimators'"
date: 2023-06-30
references: [https://github.com/manuel-calzolari/sklearn-genetic/issues/42]
reproduce:
  python: "3.10"
  as_of: 2023-07-14
  probe: import genetic_selection
  fails: [[sklearn-genetic==0.5.1, scikit-learn==1.3.0]]
  passes:
    - [sklearn-genetic==0.5.1, scikit-learn==1.2.2]
    - [sklearn-genetic==0.6.0, scikit-learn==1.3.0, as_of==2024-01-23]
verified: {date: 2027-01-02, digest: "7ddd420f8d5662bb"}
