title: SHAP uses np.obj2sctype, which NumPy 2 removed
when: {shap: "<0.46", numpy: ">=2"}
breaks: import
symptom: "AttributeError: `np.obj2sctype` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  with: [matplotlib]
  probe: import shap
  fails: [[shap==0.45.1, numpy==2.0.0]]
  passes: [[shap==0.45.1, numpy==1.26.4], [shap==0.46.0, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "34d87362cfe14831"}
