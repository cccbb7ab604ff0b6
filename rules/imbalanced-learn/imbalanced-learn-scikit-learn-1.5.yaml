title: imbalanced-learn imports helpers that scikit-learn 1.5 moved out of sklearn.utils
when: {imbalanced-learn: "<0.12.3", scikit-learn: ">=1.5"}
breaks: import
symptom:
  - "ImportError: cannot import name 'parse_version' from 'sklearn.utils'"
  - "ImportError: cannot import name '_get_column_indices' from 'sklearn.utils'"
  - "ImportError: cannot import name '_print_elapsed_time' from 'sklearn.utils'"
date: 2024-05-21
references: [https://github.com/scikit-learn-contrib/imbalanced-learn/issues/1070]
reproduce:
  python: "3.11"
  as_of: 2024-06-04
  probe: import imblearn
  fails: [[imbalanced-learn==0.12.2, scikit-learn==1.5.0]]
  passes: [[imbalanced-learn==0.12.0, scikit-learn==1.4.2], [imbalanced-learn==0.12.3, scikit-learn==1.5.0]]
verified: {date: 2027-01-02, digest: "e363c8f630607127"}
