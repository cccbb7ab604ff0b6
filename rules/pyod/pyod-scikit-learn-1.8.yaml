title: PyOD's detectors lack the estimator tags that scikit-learn 1.8 requires
when: {pyod: "<2.0.6", scikit-learn: ">=1.8"}
breaks: main
uses: ["pyod .predict", "pyod .decision_function", "pyod .predict_proba"]
symptom: "object has no attribute '__sklearn_tags__'"
date: 2025-12-10
references: [https://github.com/yzhao062/pyod/issues/649]
reproduce:
  python: "3.12"
  as_of: 2025-12-24
  probe: |
    import numpy as np
    from pyod.models.iforest import IForest
    IForest(n_estimators=1).fit(np.eye(4)).predict(np.eye(4))
  fails: [[pyod==2.0.5, scikit-learn==1.8.0]]
  passes: [[pyod==2.0.5, scikit-learn==1.7.2], [pyod==2.0.6, scikit-learn==1.8.0]]
verified: {date: 2027-01-02, digest: "8ac4bf09b738aeef"}
