title: xarray uses np.unicode_, which NumPy 2 removed
when: {xarray: "<2023.9", numpy: ">=2"}
breaks: import
symptom: "AttributeError: `np.unicode_` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://github.com/pydata/xarray/issues/8133]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  with: [pandas>=2.2.2]
  probe: import xarray
  fails: [[xarray==2023.8.0, numpy==2.0.0]]
  passes: [[xarray==2023.8.0, numpy==1.26.4], [xarray==2023.9.0, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "ddc63effdc2621c8"}
