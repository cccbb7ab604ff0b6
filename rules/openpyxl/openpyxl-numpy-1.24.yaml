title: openpyxl uses np.float, which NumPy 1.24 removed
when: {openpyxl: ">=2.6.1,<3.0.6", numpy: ">=1.24"}
breaks: import
symptom: "AttributeError: module 'numpy' has no attribute 'float'"
date: 2022-12-18
references: [https://numpy.org/devdocs/release/1.20.0-notes.html#deprecations]
reproduce:
  python: "3.9"
  as_of: 2023-01-01
  probe: import openpyxl
  fails: [[openpyxl==3.0.5, numpy==1.24.0], [openpyxl==2.6.1, numpy==1.24.0]]
  passes: [[openpyxl==3.0.5, numpy==1.23.5], [openpyxl==3.0.6, numpy==1.24.0], [openpyxl==2.6.0, numpy==1.24.0]]
verified: {date: 2027-01-02, digest: "86863fa59e87a140"}
