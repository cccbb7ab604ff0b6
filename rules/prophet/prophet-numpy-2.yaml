title: Prophet uses np.float_, which NumPy 2 removed
when: {prophet: "<1.1.6", numpy: ">=2"}
breaks: import
symptom: "AttributeError: `np.float_` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://github.com/facebook/prophet/issues/2595]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: import prophet
  fails: [[prophet==1.1.5, numpy==2.0.0]]
  passes: [[prophet==1.1.5, numpy==1.26.4], [prophet==1.1.6, numpy==2.0.0, as_of==2024-10-06]]
verified: {date: 2027-01-02, digest: "31c5958282f42ed4"}
