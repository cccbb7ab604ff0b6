title: ELI5 imports if_delegate_has_method, which scikit-learn 1.3 removed
when: {eli5: "<0.14", scikit-learn: ">=1.3"}
breaks: import
symptom: "ImportError: cannot import name 'if_delegate_has_method' from 'sklearn.utils.metaestimators'"
date: 2023-06-30
references: [https://github.com/TeamHG-Memex/eli5/issues/425]
reproduce:
  python: "3.10"
  as_of: 2023-07-14
  probe: import eli5
  fails: [[eli5==0.13.0, scikit-learn==1.3.0]]
  passes: [[eli5==0.14.0, scikit-learn==1.6.1, as_of==2025-04-01], [eli5==0.13.0, scikit-learn==1.2.2]]
verified: {date: 2027-01-02, digest: "52631d5763725097"}
