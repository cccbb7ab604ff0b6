title: Pint wraps np.cumproduct, which NumPy 2 removed
when: {pint: "<0.24", numpy: ">=2"}
breaks: import
symptom: "AttributeError: module 'numpy' has no attribute 'cumproduct'"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: import pint
  fails: [[pint==0.23, numpy==2.0.0]]
  passes: [[pint==0.23, numpy==1.26.4], [pint==0.24, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "5adb36572986d1a4"}
