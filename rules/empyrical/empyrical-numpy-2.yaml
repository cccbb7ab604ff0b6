title: empyrical uses np.NINF, which NumPy 2 removed
when: {empyrical: "*", numpy: ">=2"}
breaks: feature
uses: [empyrical.sortino_ratio, empyrical.downside_risk, pyfolio]
symptom: "AttributeError: `np.NINF` was removed in the NumPy 2.0 release"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: |
    import empyrical, numpy as np
    empyrical.downside_risk(np.array([0.1, -0.1]))
  fails: [[empyrical==0.5.5, numpy==2.0.0]]
  passes: [[empyrical==0.5.5, numpy==1.26.4]]
verified: {date: 2027-01-02, digest: "c03f284fab323528"}
