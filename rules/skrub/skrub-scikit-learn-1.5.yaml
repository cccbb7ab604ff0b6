title: skrub imports parse_version, which scikit-learn 1.5 moved out of sklearn.utils
when: {skrub: "<0.1.1", scikit-learn: ">=1.5"}
breaks: import
symptom: "ImportError: cannot import name 'parse_version' from 'sklearn.utils'"
date: 2024-05-21
references: [https://github.com/skrub-data/skrub/issues/910]
reproduce:
  python: "3.11"
  as_of: 2024-06-04
  probe: import skrub
  fails: [[skrub==0.1.0, scikit-learn==1.5.0]]
  passes: [[skrub==0.1.0, scikit-learn==1.4.2], [skrub==0.1.1, scikit-learn==1.5.0]]
verified: {date: 2027-01-02, digest: "44db0d9c53bea7d0"}
