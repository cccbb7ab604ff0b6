title: colormath calls np.asscalar, which NumPy 1.23 removed
when: {colormath: "*", numpy: ">=1.23"}
breaks: feature
uses: [colormath.color_diff]
symptom: "AttributeError: module 'numpy' has no attribute 'asscalar'"
date: 2022-06-22
references: [https://numpy.org/doc/stable/release]
reproduce:
  python: "3.10"
  as_of: 2022-07-06
  probe: |
    from colormath.color_diff import delta_e_cie2000
    from colormath.color_objects import LabColor
    delta_e_cie2000(LabColor(1, 1, 1), LabColor(2, 2, 2))
  fails: [[colormath==3.0.0, numpy==1.23.0]]
  passes: [[colormath==3.0.0, numpy==1.22.4]]
verified: {date: 2027-01-02, digest: "d0eae56c24416503"}
