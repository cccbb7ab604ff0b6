title: JAMS before 0.3.5 uses np.float_, which NumPy 2 removed
when: {jams: "<0.3.5", numpy: ">=2"}
breaks: import
symptom: "`np.float_` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  with: [setuptools==70.0.0]
  probe: import jams
  fails: [[jams==0.3.4, numpy==2.0.0]]
  passes: [[jams==0.3.5, numpy==2.0.0, as_of==2025-06-20], [jams==0.3.4, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "78c4e9fbd25da218"}
