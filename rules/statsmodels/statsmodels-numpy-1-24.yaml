title: statsmodels before 0.13.1 uses np.MachAr, which NumPy 1.24 removed
when: {statsmodels: "<0.13.1", numpy: ">=1.24"}
breaks: main
uses: ["statsmodels"]
symptom: "module 'numpy' has no attribute 'MachAr'"
date: 2022-12-18
references: [https://numpy.org/doc/stable/release]
reproduce:
  python: "3.9"
  as_of: 2022-12-20
  with: [scipy==1.7.3]
  force: true
  probe: import statsmodels.tools.numdiff
  fails: [[statsmodels==0.13.0, numpy==1.24.0]]
  passes: [[statsmodels==0.13.1, numpy==1.24.0], [statsmodels==0.13.0, numpy==1.23.5]]
verified: {date: 2027-01-02, digest: "e507ba8aafdb30ec"}
