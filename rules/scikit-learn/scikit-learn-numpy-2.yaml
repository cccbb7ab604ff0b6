title: scikit-learn releases built for NumPy 1 cannot be imported under NumPy 2
when: {scikit-learn: "<1.4.2", numpy: ">=2"}
breaks: import
symptom:
  - "ImportError: cannot import name 'ComplexWarning' from 'numpy.core.numeric'"
  - "ValueError: numpy.dtype size changed, may indicate binary incompatibility"
date: 2024-06-16
references: [https://github.com/scikit-learn/scikit-learn/issues/27075]
reproduce:
  python: "3.10"
  as_of: 2024-06-30
  probe: import sklearn
  fails: [[scikit-learn==1.3.0, numpy==2.0.0]]
  passes: [[scikit-learn==1.3.0, numpy==1.26.4], [scikit-learn==1.4.2, numpy==2.0.0]]
verified: {date: 2027-01-02, digest: "00c8e521df449514"}
