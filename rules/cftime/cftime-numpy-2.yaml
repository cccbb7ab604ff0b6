title: cftime before 1.6.4 is built for NumPy 1
when: {cftime: "<1.6.4", numpy: ">=2"}
breaks: import
symptom:
  - "numpy.core.multiarray failed to import"
  - "numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://numpy.org/devdocs/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-18
  probe: import cftime
  fails: [[cftime==1.6.3, numpy==2.0.0]]
  passes: [[cftime==1.6.4, numpy==2.0.0], [cftime==1.6.3, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "8563efee7a1d526c"}
