title: pmdarima wheels built against NumPy 1 cannot load under NumPy 2
when: {pmdarima: "<2.1", numpy: ">=2"}
breaks: import
symptom: "ValueError: numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: import pmdarima
  fails: [[pmdarima==2.0.4, numpy==2.0.0]]
  passes: [[pmdarima==2.0.4, numpy==1.26.4], [pmdarima==2.1.0, numpy==2.0.0, as_of==2025-11-16]]
verified: {date: 2027-01-02, digest: "8ce2a98e272451f1"}
