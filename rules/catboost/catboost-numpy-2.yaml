title: CatBoost before 1.2.8 is built for NumPy 1
when: {catboost: "<1.2.8", numpy: ">=2"}
breaks: import
symptom: "numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  probe: import catboost
  fails: [[catboost==1.2.5, numpy==2.0.0]]
  passes: [[catboost==1.2.8, numpy==2.0.0, as_of==2025-04-15], [catboost==1.2.5, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "c69dbe5fb789d518"}
