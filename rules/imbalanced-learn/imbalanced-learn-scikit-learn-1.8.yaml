title: imbalanced-learn imports _is_pandas_df, which scikit-learn 1.8 renamed
when: {imbalanced-learn: "<0.14.1", scikit-learn: ">=1.8"}
breaks: import
symptom: "ImportError: cannot import name '_is_pandas_df' from 'sklearn.utils.validation'"
date: 2025-12-10
references: [https://github.com/scikit-learn-contrib/imbalanced-learn/issues/1154]
reproduce:
  python: "3.12"
  as_of: 2025-12-24
  probe: import imblearn
  fails: [[imbalanced-learn==0.14.0, scikit-learn==1.8.0]]
  passes: [[imbalanced-learn==0.14.0, scikit-learn==1.7.2], [imbalanced-learn==0.14.1, scikit-learn==1.8.0]]
verified: {date: 2027-01-02, digest: "a9490e97cef56915"}
