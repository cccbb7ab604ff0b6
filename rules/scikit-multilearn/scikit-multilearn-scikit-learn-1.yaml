title: scikit-multilearn passes k by position, which scikit-learn 1 refuses
when: {scikit-multilearn: "*", scikit-learn: ">=1"}
breaks: feature
uses: [skmultilearn.adapt.MLkNN, skmultilearn.adapt.BRkNNaClassifier, skmultilearn.adapt.BRkNNbClassifier]
symptom: "__init__() takes 1 positional argument but 2 were given"
date: 2021-09-24
references: [https://scikit-learn.org/stable/whats_new]
reproduce:
  python: "3.9"
  as_of: 2021-10-08
  probe: |
    import numpy as np
    from skmultilearn.adapt import MLkNN
    MLkNN(k=2).fit(np.eye(4), np.eye(4, dtype=int))
  fails: [[scikit-multilearn==0.2.0, scikit-learn==1.0]]
  passes: [[scikit-multilearn==0.2.0, scikit-learn==0.24.2]]
verified: {date: 2027-01-02, digest: "cdd57654a6755732"}
