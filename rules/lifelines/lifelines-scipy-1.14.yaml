title: lifelines imports scipy.integrate.trapz, which SciPy 1.14 removed
when: {lifelines: "<0.29", scipy: ">=1.14"}
breaks: import
symptom: "ImportError: cannot import name 'trapz' from 'scipy.integrate'"
date: 2024-06-24
references: [https://docs.scipy.org/doc/scipy/release/1.14.0-notes.html]
reproduce:
  python: "3.11"
  as_of: 2024-07-08
  probe: import lifelines
  fails: [[lifelines==0.28.0, scipy==1.14.0]]
  passes: [[lifelines==0.27.8, scipy==1.13.1], [lifelines==0.29.0, scipy==1.14.0]]
verified: {date: 2027-01-02, digest: "952e02a3fdb0730f"}
