title: scikit-plot imports scipy.interp, which SciPy 1.12 removed
when: {scikit-plot: "*", scipy: ">=1.12"}
breaks: import
symptom: "ImportError: cannot import name 'interp' from 'scipy'"
date: 2024-01-20
references: [https://github.com/reiinakano/scikit-plot/issues/119]
reproduce:
  python: "3.11"
  as_of: 2024-02-03
  probe: import scikitplot
  fails: [[scikit-plot==0.3.7, scipy==1.12.0]]
  passes: [[scikit-plot==0.3.7, scipy==1.11.4]]
verified: {date: 2027-01-02, digest: "27b57ecf5f95e8aa"}
