title: ELI5 imports the passive-aggressive estimators, which scikit-learn 1.10 removed
when: {eli5: "*", scikit-learn: ">=1.10"}
breaks: import
symptom: "ImportError: cannot import name 'PassiveAggressiveClassifier' from 'sklearn.linear_model'"
date: 2026-12-09
references: [https://scikit-learn.org/stable/whats_new]
reproduce:
  python: "3.12"
  as_of: 2026-12-23
  probe: import eli5
  fails: [[eli5==0.16.0, scikit-learn==1.10.0]]
  passes: [[eli5==0.16.0, scikit-learn==1.9.1]]
verified: {date: 2027-01-02, digest: "f8893b2f5fcd6bd1"}
