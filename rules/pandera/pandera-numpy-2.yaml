title: Pandera registers np.string_, which NumPy 2 removed
when: {pandera: "<0.20.0", numpy: ">=2"}
breaks: import
symptom: "`np.string_` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://github.com/unionai-oss/pandera/issues/1685]
reproduce:
  python: "3.11"
  as_of: 2024-06-19
  probe: import pandera
  fails: [[pandera==0.19.3, numpy==2.0.0], [pandera==0.10.0, numpy==2.0.0]]
  passes: [[pandera==0.20.0, numpy==2.0.0, as_of==2024-06-26], [pandera==0.19.3, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "4ec045dc4c44a8c9"}
