title: SHAP before 0.42 uses np.bool and np.int, which NumPy 1.24 removed
when: {shap: "<0.42", numpy: ">=1.24"}
breaks: main
uses:
  - "shap.Explainer"
  - "shap.KernelExplainer"
  - "shap.maskers"
  - "shap.explainers"
  - "shap.PermutationExplainer"
  - "shap.LinearExplainer"
  - "shap.summary_plot"
  - "shap.TreeExplainer data="
symptom:
  - "module 'numpy' has no attribute 'bool'"
  - "module 'numpy' has no attribute 'int'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
reproduce:
  python: "3.10"
  as_of: 2023-07-10
  probe: |
    import numpy, shap
    shap.Explainer(lambda x: x.sum(1), numpy.eye(2))(numpy.eye(2))
  fails: [[shap==0.41.0, numpy==1.24.0]]
  passes: [[shap==0.42.0, numpy==1.24.0], [shap==0.41.0, numpy==1.23.5]]
verified: {date: 2027-01-02, digest: "5c1e946d8b3d816c"}
