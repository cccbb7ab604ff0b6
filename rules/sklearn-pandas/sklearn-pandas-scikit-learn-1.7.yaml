title: sklearn-pandas imports tosequence, which scikit-learn 1.7 removed
when: {sklearn-pandas: "*", scikit-learn: ">=1.7"}
breaks: import
symptom: "ImportError: cannot import name 'tosequence' from 'sklearn.utils'"
date: 2025-06-05
references: [https://github.com/scikit-learn-contrib/sklearn-pandas/issues/267]
reproduce:
  python: "3.12"
  as_of: 2025-06-19
  probe: import sklearn_pandas
  fails: [[sklearn-pandas==2.2.0, scikit-learn==1.7.0]]
  passes: [[sklearn-pandas==2.2.0, scikit-learn==1.6.1]]
verified: {date: 2027-01-02, digest: "a1e352292412c038"}
