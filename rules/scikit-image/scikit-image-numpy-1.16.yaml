title: scikit-image imports a private padding helper that NumPy 1.16 removed
when: {scikit-image: "<0.14.2", numpy: ">=1.16"}
breaks: import
symptom: "ImportError: cannot import name '_validate_lengths'"
date: 2019-01-14
references: [https://github.com/scikit-image/scikit-image/issues/3649]
reproduce:
  python: "3.6"
  as_of: 2020-06-01
  with: [scipy, matplotlib]
  probe: import skimage.util
  fails: [[scikit-image==0.14.1, numpy==1.16.0], [scikit-image==0.13.0, numpy==1.16.0]]
  passes: [[scikit-image==0.14.2, numpy==1.16.0], [scikit-image==0.14.1, numpy==1.15.4]]
verified: {date: 2027-01-02, digest: "a8c0bb2a1270e258"}
