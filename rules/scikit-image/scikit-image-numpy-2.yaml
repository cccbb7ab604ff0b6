title: scikit-image wheels built against NumPy 1 cannot load under NumPy 2
when: {scikit-image: "<0.23.1", numpy: ">=2"}
breaks: main
uses: [skimage]
symptom: "ValueError: numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://github.com/scikit-image/scikit-image/issues/7282]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import skimage.transform
  fails: [[scikit-image==0.22.0, numpy==2.0.0]]
  passes: [[scikit-image==0.22.0, numpy==1.26.4], [scikit-image==0.23.1, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "cbebdf4ce7c0aaf8"}
