title: SciKeras wrappers lack the tags that scikit-learn 1.6 asks for in searches, pipelines and cross-validation
when: {scikeras: "*", scikit-learn: ">=1.6"}
breaks: main
uses: ["scikeras sklearn.model_selection", "scikeras sklearn.pipeline", "scikeras sklearn.base"]
symptom: "'super' object has no attribute '__sklearn_tags__'"
date: 2024-12-09
references: [https://github.com/adriangb/scikeras/issues/332]
advice: Keras 3.8 and later have wrappers of their own in keras.wrappers.
reproduce:
  python: "3.11"
  as_of: 2024-12-11
  with: [tensorflow-cpu==2.16.2]
  probe: |
    from scikeras.wrappers import KerasClassifier
    from sklearn.base import is_classifier
    assert is_classifier(KerasClassifier())
  fails: [[scikeras==0.13.0, scikit-learn==1.6.0]]
  passes: [[scikeras==0.13.0, scikit-learn==1.5.2]]
verified: {date: 2027-01-02, digest: "8ee52122f55a95b4"}
