title: skorch before 1.1 lacks the tags that scikit-learn 1.6 asks for in searches, pipelines and cross-validation
when: {skorch: "<1.1", scikit-learn: ">=1.6"}
breaks: feature
uses: ["skorch sklearn.model_selection", "skorch sklearn.pipeline", "skorch sklearn.base"]
symptom: "'super' object has no attribute '__sklearn_tags__'"
date: 2024-12-09
references: [https://github.com/skorch-dev/skorch/issues/1079]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [torch==2.9.1]
  probe: |
    import skorch, torch
    from sklearn.base import is_classifier
    assert is_classifier(skorch.NeuralNetClassifier(torch.nn.Identity))
  fails: [[skorch==1.0.0, scikit-learn==1.6.0]]
  passes: [[skorch==1.1.0, scikit-learn==1.6.0], [skorch==1.0.0, scikit-learn==1.5.2]]
verified: {date: 2027-01-02, digest: "f03c6b7eb3187085"}
