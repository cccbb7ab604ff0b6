title: statsmodels wheels built against NumPy 1 cannot load under NumPy 2
when: {statsmodels: "<0.14.2", numpy: ">=2"}
breaks: main
uses: [statsmodels.api, statsmodels.formula.api, statsmodels.tsa]
symptom: "ValueError: numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://numpy.org/doc/stable/numpy_2_0_migration_guide.html]
reproduce:
  python: "3.11"
  as_of: 2024-06-30
  probe: import statsmodels.api
  fails: [[statsmodels==0.14.0, numpy==2.0.0]]
  passes: [[statsmodels==0.14.0, numpy==1.26.4], [statsmodels==0.14.2, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "0681a28cb1bcbe79"}
